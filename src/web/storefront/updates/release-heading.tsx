import type { ReactElement, ReactNode } from 'react';
import type { Release } from '#domain/releases/release.ts';
import { Badge } from '#web/ui/badge.tsx';
import { formatDate } from '#web/ui/format-date.ts';

export function ReleaseHeading(props: { release: Release; children?: ReactNode }): ReactElement {
  const { release, children } = props;
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
      <h3 className="font-mono text-sm font-semibold wrap-anywhere">v{release.version}</h3>
      <time dateTime={release.created_at} className="text-sm text-muted">
        {formatDate(release.created_at)}
      </time>
      {children}
      {release.is_security_fix && <Badge tone="warning">Security fix</Badge>}
      {release.withdrawn && <Badge tone="warning">Withdrawn</Badge>}
    </div>
  );
}
