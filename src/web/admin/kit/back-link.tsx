import { createLink } from '@tanstack/react-router';
import { ArrowLeft } from 'lucide-react';
import type { ComponentProps } from 'react';

export const BackLink = createLink(({ children, ...rest }: ComponentProps<'a'>) => (
  <a
    {...rest}
    // The router marks a link to any ancestor path as the current page.
    aria-current={undefined}
    className="mb-2 inline-flex h-6 items-center gap-1.5 rounded text-sm text-muted hover:text-ink"
  >
    <ArrowLeft className="size-4" />
    {children}
  </a>
));
