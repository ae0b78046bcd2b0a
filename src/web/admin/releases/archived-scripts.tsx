import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { api } from '#web/api/client.ts';

/** Archived scripts are out of the list, so this is the way to their releases. */
export function ArchivedScripts(): ReactElement | null {
  const { data: scripts = [] } = useQuery({
    queryKey: ['archived-scripts'],
    queryFn: () => api('GET /admin/archived-scripts'),
  });
  if (scripts.length === 0) return null;

  return (
    <details className="mt-4 rounded-xl border bg-surface px-4 py-3 text-sm">
      <summary className="cursor-pointer font-medium">Archived scripts ({scripts.length})</summary>
      <p className="mt-2 text-muted">
        They are no longer sold, but their owners still get releases.
      </p>
      <ul className="mt-2 space-y-2">
        {scripts.map(({ id, name, version }) => (
          <li key={id}>
            <Link to="/admin/scripts/$id/releases" params={{ id }} className="inline-link">
              Releases of {name}
            </Link>{' '}
            <span className="font-mono text-xs text-muted">{version}</span>
          </li>
        ))}
      </ul>
    </details>
  );
}
