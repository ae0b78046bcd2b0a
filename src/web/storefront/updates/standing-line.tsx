import type { ReactElement, ReactNode } from 'react';
import type { Standing } from '#domain/updates/standing.ts';
import { Badge, type BadgeTone } from '#web/ui/badge.tsx';

function verdictOn({ current, downloaded, lacks_security_fix }: Standing): [BadgeTone, string] {
  if (!current) return ['warning', 'No release available'];
  if (!downloaded) return ['neutral', 'Not downloaded yet'];
  if (downloaded.sha256 === current.sha256) return ['success', 'Up to date'];
  if (lacks_security_fix) return ['danger', 'Security fix'];
  if (downloaded.created_at < current.created_at) return ['primary', 'Update available'];
  return ['warning', `Rolled back to v${current.version}`];
}

/** Whether the owner's last download is still the one to run. */
export function StandingLine(props: { standing: Standing; children?: ReactNode }): ReactElement {
  const { downloaded } = props.standing;
  const [tone, verdict] = verdictOn(props.standing);
  return (
    <p className="flex flex-wrap items-center gap-x-3 gap-y-1.5 text-sm text-muted">
      <Badge tone={tone}>{verdict}</Badge>
      {downloaded && (
        <span className="min-w-0 wrap-anywhere">
          You downloaded <span className="font-mono text-xs">v{downloaded.version}</span>
          {downloaded.withdrawn && ', which was withdrawn'}
        </span>
      )}
      {props.children}
    </p>
  );
}
