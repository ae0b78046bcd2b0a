import type { ReactElement } from 'react';
import { describeServerUse, type Licence } from '#domain/licences/licence.ts';
import { CopyButton } from '#web/ui/copy-button.tsx';
import { ServerList } from '#web/ui/server-list.tsx';

export function KeyDetails({ licence }: { licence: Licence }): ReactElement {
  return (
    <div className="text-sm">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <code className="font-mono wrap-anywhere select-all">{licence.key}</code>
        <CopyButton text={licence.key} label="Copy key" />
      </div>
      <p className="mt-2 text-muted">Used on {describeServerUse(licence)}</p>
      {licence.servers.length > 0 && <ServerList servers={licence.servers} />}
    </div>
  );
}
