import type { ReactElement } from 'react';
import { updatesPath } from '#domain/updates/paths.ts';
import { StandingLine } from './standing-line.tsx';
import { useStandings } from './standings.ts';

/** For a row of My Purchases. It holds its space while loading. */
export function UpdateStatus(props: { scriptId: string; nameId: string }): ReactElement {
  const standing = useStandings().find(({ id }) => id === props.scriptId);
  const { current, downloaded } = standing ?? {};
  const hasChanges = current && downloaded && current.id !== downloaded.id;
  return (
    <div className="min-h-6 w-full">
      {standing && (
        <StandingLine standing={standing}>
          <a
            href={updatesPath(standing.id)}
            aria-describedby={props.nameId}
            className="inline-link"
          >
            {hasChanges ? 'See what changed' : 'All releases'}
          </a>
        </StandingLine>
      )}
    </div>
  );
}
