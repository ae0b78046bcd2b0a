import type { ReactElement, ReactNode } from 'react';
import { Badge, type BadgeTone } from '#web/ui/badge.tsx';
import { Panel } from '#web/ui/panel.tsx';
import { inWords } from '../labels.ts';

interface CasePanelProps {
  title: string;
  status: string;
  tone: BadgeTone;
  facts: string[];
  actions: ReactNode;
  children: ReactNode;
}

/** A dispute or a refund request: where it stands, and what the seller can do about it. */
export function CasePanel(props: CasePanelProps): ReactElement {
  const { title, status, tone, facts, actions, children } = props;
  return (
    <Panel aria-label={title} className="col-span-full">
      <div className="flex flex-wrap items-start justify-between gap-4">
        <div className="min-w-0">
          <div className="flex items-center gap-2">
            <h2 className="font-semibold">{title}</h2>
            <Badge tone={tone}>{inWords(status)}</Badge>
          </div>
          <p className="mt-1 text-sm wrap-anywhere text-muted">{facts.join(' · ')}</p>
        </div>
        {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
      </div>
      <div className="mt-4 space-y-3 text-sm wrap-anywhere empty:hidden">{children}</div>
    </Panel>
  );
}
