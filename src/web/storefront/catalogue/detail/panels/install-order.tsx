import type { ReactElement } from 'react';
import { CopyButton } from '#web/ui/copy-button.tsx';

interface InstallOrderProps {
  lines: readonly string[];
  configFile: string;
  sqlFiles: readonly string[];
}

export function InstallOrder({ lines, configFile, sqlFiles }: InstallOrderProps): ReactElement {
  const text = lines.join('\n');
  return (
    <section aria-label="Install order" className="rounded-xl border bg-surface text-sm">
      <div className="flex items-center justify-between gap-3 py-2 pr-2 pl-4">
        <p className="font-medium">Add to {configFile}, in this order</p>
        <CopyButton text={text} label="Copy install order" />
      </div>
      <pre className="border-t p-4 font-mono leading-6 wrap-anywhere whitespace-pre-wrap">
        {text}
      </pre>
      {sqlFiles.length > 0 && (
        <div className="border-t p-4">
          <p className="font-medium">Before the first start, import into your database</p>
          <ul className="mt-2 space-y-1 font-mono wrap-anywhere text-muted">
            {sqlFiles.map((file) => (
              <li key={file}>{file}</li>
            ))}
          </ul>
        </div>
      )}
    </section>
  );
}
