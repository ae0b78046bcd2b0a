import type { ReactElement, ReactNode } from 'react';
import { Panel } from '#web/ui/panel.tsx';
import { FactList } from '../../kit/fact-list.tsx';

interface FactPanelProps {
  title: string;
  /** Those without a value are left out. */
  facts: Record<string, ReactNode>;
  children?: ReactNode;
}

export function FactPanel({ title, facts, children }: FactPanelProps): ReactElement {
  return (
    <Panel flush title={title} aria-label={title}>
      <div className="px-5 py-1 wrap-anywhere">
        <FactList
          facts={Object.fromEntries(Object.entries(facts).filter(([, value]) => Boolean(value)))}
        />
        {children}
      </div>
    </Panel>
  );
}
