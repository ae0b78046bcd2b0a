import { Download } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Purchase } from '#domain/orders/order.ts';
import { api } from '#web/api/client.ts';
import { useRequest } from '#web/api/use-request.ts';
import { Button } from '#web/ui/button.tsx';
import { Panel } from '#web/ui/panel.tsx';
import { downloadScript } from './download.ts';
import { useOwnedScripts } from './owned-scripts.ts';

const loadScripts = () => api('GET /scripts');

function GivenList({ ids }: { ids: string[] }): ReactElement {
  const scripts = useRequest(loadScripts);
  const listed = scripts.status === 'done' ? scripts.data : [];
  return (
    <div className="mb-4">
      <Panel title="Given to You" flush>
        <ul className="divide-y">
          {ids.map((id) => (
            <li key={id} className="flex items-center justify-between gap-4 px-5 py-3">
              <span className="min-w-0 font-medium wrap-anywhere">
                {listed.find((script) => script.id === id)?.name ?? id}
              </span>
              <Button size="sm" onClick={() => void downloadScript(id)}>
                <Download />
                Download Script
              </Button>
            </li>
          ))}
        </ul>
      </Panel>
    </div>
  );
}

/** Scripts that the seller granted by hand, and so belong to no order. */
export function GivenScripts({ orders }: { orders: Purchase[] }): ReactNode {
  const bought = orders.flatMap(({ items }) => items.filter((item) => item.downloadable));
  const ids = useOwnedScripts().filter((id) => !bought.some((item) => item.package.id === id));
  return ids.length > 0 && <GivenList ids={ids} />;
}
