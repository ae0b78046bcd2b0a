import type { ReactElement } from 'react';
import type { Script } from '#domain/catalogue/script.ts';
import { formatDate } from '#web/ui/format-date.ts';

export function ScriptFacts({ script }: { script: Script }): ReactElement {
  const facts = {
    'Works with': script.compatibility.join(', '),
    Version: <span className="font-mono">{script.version}</span>,
    'Last updated': formatDate(script.updated_at, 'UTC'),
    Downloads: script.download_count.toLocaleString('en-US'),
    'Created by': script.created_by?.username ?? 'Admin',
  };

  return (
    <dl className="space-y-2.5 border-t p-5 text-sm">
      {Object.entries(facts).map(
        ([label, value]) =>
          value && (
            <div key={label} className="flex justify-between gap-6">
              <dt className="shrink-0 text-muted">{label}</dt>
              <dd className="min-w-0 text-right tabular-nums">{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
