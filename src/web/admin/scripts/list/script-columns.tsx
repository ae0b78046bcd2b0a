import { Link } from '@tanstack/react-router';
import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ScriptSummary } from '#domain/catalogue/script.ts';
import { formatDate } from '#web/ui/format-date.ts';
import { Picture } from '#web/ui/picture.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import type { Column } from '../../kit/data-table.tsx';
import { CurrentPrice } from '../current-price.tsx';
import { StatusBadge } from '../status-badge.tsx';

function ScriptName({ script }: { script: ScriptSummary }): ReactElement {
  return (
    <div className="flex items-center gap-3">
      <Picture
        src={script.thumbnail_url}
        alt=""
        sizes="64px"
        className="w-16 shrink-0 rounded-md"
      />
      <div className="grid">
        <div className="flex min-w-0 items-center gap-1.5">
          <Link
            to="/admin/scripts/$id/edit"
            params={{ id: script.id }}
            className="truncate rounded font-medium hover:text-link"
          >
            {script.name}
          </Link>
          {script.is_featured && (
            <Star
              role="img"
              aria-label="Featured"
              className="size-3 shrink-0 fill-current text-warning"
            />
          )}
        </div>
        <p className="truncate text-xs text-muted">{script.short_description}</p>
      </div>
    </div>
  );
}

export const SCRIPT_COLUMNS: Column<ScriptSummary>[] = [
  {
    header: 'Name',
    kind: 'main',
    cell: (script) => <ScriptName script={script} />,
    skeleton: (
      <div className="flex items-center gap-3">
        <Skeleton className="h-9 w-16" />
        <Skeleton className="h-4 w-40" />
      </div>
    ),
  },
  { header: 'Status', cell: ({ status }) => <StatusBadge status={status} /> },
  { header: 'Price', kind: 'figure', cell: (script) => <CurrentPrice script={script} /> },
  {
    header: 'Downloads',
    kind: 'figure',
    cell: (script) => script.download_count.toLocaleString('en-US'),
  },
  {
    header: 'Version',
    cell: ({ version }) => (
      <span className="block max-w-24 truncate font-mono text-xs/5">{version}</span>
    ),
  },
  { header: 'Last Updated', cell: (script) => formatDate(script.updated_at) },
];
