import type { ReactElement, ReactNode } from 'react';
import type { Licence } from '#domain/licences/licence.ts';
import { formatDate } from './format-date.ts';

interface ServerListProps {
  servers: Licence['servers'];
  action?: (server: Licence['servers'][number]) => ReactNode;
}

/** The game servers that use a licence key. */
export function ServerList({ servers, action }: ServerListProps): ReactElement {
  return (
    <ul aria-label="Servers" className="divide-y text-sm">
      {servers.map((server) => (
        <li key={server.id} className="flex items-center justify-between gap-3 py-2">
          <div className="min-w-0">
            <p className="truncate">{server.name || 'Unnamed server'}</p>
            <p className="text-xs wrap-anywhere text-muted">
              <span className="font-mono">{server.address}</span> · last seen{' '}
              {formatDate(server.last_seen_at)}
            </p>
          </div>
          {action?.(server)}
        </li>
      ))}
    </ul>
  );
}
