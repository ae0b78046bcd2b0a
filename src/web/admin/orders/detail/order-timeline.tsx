import type { ReactElement, ReactNode } from 'react';
import type { AdminPurchase } from '#domain/orders/admin-order.ts';
import { formatDateTime } from '#web/ui/format-date.ts';
import { Panel } from '#web/ui/panel.tsx';

function Step({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <li className="group relative pb-4 pl-6 last:pb-0">
      <span className="absolute top-2 -bottom-2 left-1 border-l group-last:hidden" />
      <span className="absolute top-1.5 left-0 size-2.25 rounded-full bg-control group-last:bg-ink" />
      <p className="text-sm font-medium">{title}</p>
      <p className="text-xs wrap-anywhere text-muted">{children}</p>
    </li>
  );
}

interface OrderTimelineProps {
  timeline: AdminPurchase['timeline'];
  isSaving: boolean;
}

export function OrderTimeline({ timeline, isSaving }: OrderTimelineProps): ReactElement {
  return (
    <Panel flush title="Payment Processing History" aria-label="Payment Processing History">
      <ol className="p-5">
        {timeline.map(({ title, detail, created_at }, index) => (
          <Step key={index} title={title}>
            <time dateTime={created_at}>{formatDateTime(created_at)}</time>
            {detail && ` · ${detail}`}
          </Step>
        ))}
        {isSaving && <Step title="Processing Update">Saving the new status...</Step>}
      </ol>
    </Panel>
  );
}
