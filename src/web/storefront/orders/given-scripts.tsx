import { Download } from 'lucide-react';
import { type ReactElement, type ReactNode, useId } from 'react';
import type { Purchase } from '#domain/orders/order.ts';
import type { Standing } from '#domain/updates/standing.ts';
import { Button } from '#web/ui/button.tsx';
import { Panel } from '#web/ui/panel.tsx';
import { refreshStandings, useStandings } from '../updates/standings.ts';
import { downloadScript } from './download.ts';
import { OwnerTools } from './owner-tools.tsx';

function GivenScript({ script }: { script: Standing }): ReactElement {
  const nameId = useId();
  return (
    <li className="flex flex-wrap items-center gap-4 p-4 sm:px-5">
      <div className="min-w-0 flex-1">
        <h3 id={nameId} className="font-medium wrap-anywhere">
          {script.name}
        </h3>
        {script.current ? (
          <p className="mt-1 font-mono text-xs text-muted">v{script.current.version}</p>
        ) : (
          <p className="mt-1 text-sm text-muted">
            It is yours. The download appears here once the seller adds the file.
          </p>
        )}
      </div>
      <Button
        aria-describedby={nameId}
        disabled={!script.current}
        className="max-sm:w-full"
        onClick={() => void downloadScript(script.id).then(refreshStandings)}
      >
        <Download />
        Download Script
      </Button>
      <OwnerTools script={script} nameId={nameId} />
    </li>
  );
}

function ScriptPanel({ title, scripts }: { title: string; scripts: Standing[] }): ReactNode {
  return (
    scripts.length > 0 && (
      <Panel title={title} flush className="mb-4">
        <ul className="divide-y">
          {scripts.map((script) => (
            <GivenScript key={script.id} script={script} />
          ))}
        </ul>
      </Panel>
    )
  );
}

/** Scripts that belong to no order: imported from another store, or granted by hand. */
export function GivenScripts({ orders }: { orders: Purchase[] }): ReactElement {
  const bought = orders.flatMap(({ items }) => items.filter((item) => item.downloadable));
  const given = useStandings().filter(({ id }) => !bought.some((item) => item.package.id === id));
  return (
    <>
      <ScriptPanel
        title="From Our Previous Store"
        scripts={given.filter((script) => script.is_imported)}
      />
      <ScriptPanel title="Given to You" scripts={given.filter((script) => !script.is_imported)} />
    </>
  );
}
