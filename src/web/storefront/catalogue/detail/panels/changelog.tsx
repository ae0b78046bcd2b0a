import { Rss } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Script } from '#domain/catalogue/script.ts';
import { feedPath } from '#domain/releases/feed-path.ts';
import type { Release } from '#domain/releases/release.ts';
import { Badge } from '#web/ui/badge.tsx';
import { formatDate } from '#web/ui/format-date.ts';
import { formatSize } from '#web/ui/format-size.ts';

function Entry({ release }: { release: Release }): ReactElement {
  return (
    <li className="space-y-2 py-5 first:pt-0">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <h3 className="min-w-0 font-mono font-semibold">v{release.version}</h3>
        {release.is_current && <Badge tone="primary">Current</Badge>}
        {release.is_security_fix && <Badge tone="warning">Security fix</Badge>}
        {release.withdrawn && <Badge tone="danger">Withdrawn</Badge>}
        <time dateTime={release.created_at} className="ml-auto text-sm text-muted">
          {formatDate(release.created_at, 'UTC')}
        </time>
      </div>
      {release.changelog && (
        <p className="leading-7 wrap-anywhere whitespace-pre-wrap">{release.changelog}</p>
      )}
      <p className="flex flex-wrap gap-x-4 gap-y-1 font-mono text-xs text-muted">
        <span>{formatSize(release.file_size)}</span>
        <span className="break-all">
          SHA-256 <span className="select-all">{release.sha256}</span>
        </span>
      </p>
    </li>
  );
}

export function Changelog({ script }: { script: Script }): ReactElement {
  return (
    <>
      {script.releases.length === 0 && <p className="mb-5 text-muted">No releases yet.</p>}
      <ol className="divide-y">
        {script.releases.map((release) => (
          <Entry key={release.id} release={release} />
        ))}
      </ol>
      <a
        href={feedPath(script.id)}
        className="inline-flex items-center gap-2 py-1 text-sm inline-link"
      >
        <Rss className="size-4" />
        Follow releases (Atom feed)
      </a>
    </>
  );
}
