import { CircleCheck, CircleHelp, CircleX } from 'lucide-react';
import type { ReactElement } from 'react';
import { parseServer } from '#domain/fit/server.ts';
import { judgeFit, type Verdict } from '#domain/fit/verdict.ts';
import type { Needs } from '#domain/resources/needs.ts';
import { Badge } from '#web/ui/badge.tsx';

const LOOKS = {
  fits: { Icon: CircleCheck, tone: 'success', colour: 'text-success' },
  missing: { Icon: CircleX, tone: 'danger', colour: 'text-danger' },
  'other-game': { Icon: CircleX, tone: 'danger', colour: 'text-danger' },
  unknown: { Icon: CircleHelp, tone: 'info', colour: 'text-info' },
} as const;

interface VerdictProps {
  needs: Needs | null;
  stored: string;
}

function verdictOf({ needs, stored }: VerdictProps): Verdict | null {
  const server = parseServer(stored);
  return server && judgeFit(needs, server);
}

function headline({ outcome, missing }: Verdict): string {
  if (outcome === 'other-game') return `Runs only on ${missing.join(', ')}`;
  if (outcome === 'missing') return `Missing ${missing.join(', ')}`;
  return outcome === 'fits' ? 'Fits your server' : 'Cannot tell if it fits';
}

/** It lies over the card's picture, so that nothing moves when it arrives. */
export function CardVerdict(props: VerdictProps): ReactElement | null {
  const verdict = verdictOf(props);
  if (!verdict) return null;
  const { Icon, tone } = LOOKS[verdict.outcome];
  return (
    <div className="absolute inset-x-0 top-0 flex aspect-video items-end p-3">
      <div className="flex min-w-0 rounded-md bg-canvas">
        <Badge tone={tone} className="min-w-0">
          <Icon className="shrink-0" />
          <span className="truncate">{headline(verdict)}</span>
        </Badge>
      </div>
    </div>
  );
}

export function FullVerdict(props: VerdictProps): ReactElement | null {
  const verdict = verdictOf(props);
  if (!verdict) return null;
  const { Icon, colour } = LOOKS[verdict.outcome];
  return (
    <div role="status" className="flex gap-2 rounded-lg border bg-surface px-4 py-3 text-sm">
      <Icon className={`mt-0.5 size-4 shrink-0 ${colour}`} />
      <div className="min-w-0 space-y-1">
        <p className={`font-medium ${colour}`}>{headline(verdict)}</p>
        {verdict.doubts.map((doubt) => (
          <p key={doubt} className="text-muted">
            {doubt}
          </p>
        ))}
      </div>
    </div>
  );
}
