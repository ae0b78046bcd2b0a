import type { ReactElement, ReactNode } from 'react';

interface FormFooterProps {
  /** A line on where the form stands. */
  status?: ReactNode;
  /** An alert about the last save. It belongs here because the footer is always in view. */
  notice?: ReactNode;
  children: ReactNode;
}

export function FormFooter({ status, notice, children }: FormFooterProps): ReactElement {
  return (
    <div className="sticky bottom-0 z-10 mt-8 border-t bg-canvas py-3">
      {notice && <div className="mb-3">{notice}</div>}
      <div className="flex flex-wrap items-center justify-end gap-2">
        <p role="status" className="mr-auto text-sm text-muted empty:hidden max-sm:w-full">
          {status}
        </p>
        {children}
      </div>
    </div>
  );
}
