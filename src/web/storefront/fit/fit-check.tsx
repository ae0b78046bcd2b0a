import { type ReactElement, useState } from 'react';
import type { Needs } from '#domain/resources/needs.ts';
import { Button } from '#web/ui/button.tsx';
import { reportLoadFailure, useModule } from '#web/ui/use-module.ts';
import { useStoredServer } from './stored-server.ts';

const loadVerdicts = () => import('./verdicts.tsx');

interface FitVerdictProps {
  needs: Needs | null;
  look: 'CardVerdict' | 'FullVerdict';
}

/** Nothing, until the shopper has described a server. */
export function FitVerdict({ needs, look }: FitVerdictProps): ReactElement | null {
  const stored = useStoredServer();
  const Verdict = useModule(loadVerdicts, stored !== null)?.[look];
  return Verdict && stored !== null ? <Verdict needs={needs} stored={stored} /> : null;
}

export function FitButton({ className }: { className?: string }): ReactElement {
  const [dialog, setDialog] = useState<ReactElement | null>(null);

  function open(): void {
    import('./server-dialog.tsx').then(
      ({ ServerDialog }) => setDialog(<ServerDialog onClose={() => setDialog(null)} />),
      reportLoadFailure,
    );
  }

  return (
    <div className="noscript:hidden">
      <Button variant="secondary" aria-haspopup="dialog" className={className} onClick={open}>
        Will it run on my server?
      </Button>
      {dialog}
    </div>
  );
}
