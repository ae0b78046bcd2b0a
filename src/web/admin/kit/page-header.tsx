import { type ReactElement, type ReactNode, useEffect } from 'react';
import { useStoreProfile } from './store-profile.ts';

interface PageHeaderProps {
  title: string;
  description?: ReactNode;
  /** A `BackLink` to the list that the screen belongs to. */
  back?: ReactNode;
  actions?: ReactNode;
}

/** Heads a screen, and names the browser's tab after it. */
export function PageHeader({ title, description, back, actions }: PageHeaderProps): ReactElement {
  const { name } = useStoreProfile();
  useEffect(() => {
    document.title = `${title} · ${name} Admin`;
  }, [title, name]);

  return (
    <div className="mb-6 flex flex-wrap items-end justify-between gap-4">
      <div className="min-w-0">
        {back}
        <h1 className="text-2xl font-semibold tracking-tight">{title}</h1>
        {description && <div className="mt-1 text-sm text-muted">{description}</div>}
      </div>
      {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
    </div>
  );
}
