import type { ReactElement, ReactNode } from 'react';

interface FileRowProps {
  /** A picture or an icon. */
  figure: ReactNode;
  action?: ReactNode;
  children: ReactNode;
}

export function FileRow({ figure, action, children }: FileRowProps): ReactElement {
  return (
    <div className="mt-2 flex items-center gap-3 rounded-lg border p-2">
      <div className="grid aspect-video w-20 shrink-0 place-items-center overflow-hidden rounded-md bg-raised text-muted">
        {figure}
      </div>
      <div className="min-w-0 flex-1">{children}</div>
      {action}
    </div>
  );
}
