import type { ReactElement } from 'react';

/** What a person wrote, with its line breaks. */
export function Quote({ by, children }: { by: string; children: string }): ReactElement {
  return (
    <figure className="mt-3 border-l-2 pl-3">
      <figcaption className="text-xs text-muted">{by}</figcaption>
      <blockquote className="mt-0.5 wrap-anywhere whitespace-pre-line">{children}</blockquote>
    </figure>
  );
}
