import { type ReactElement, useEffect, useState } from 'react';
import { Alert } from '#web/ui/alert.tsx';
import { AutoRedirect } from '../content/auto-redirect.tsx';

const COUNTDOWN_SECONDS = 3;
const FALLBACK_MS = 4000;

/** Leaves for the pay page after a countdown, and once more if the browser is still here. */
export function Departure({ url, provider }: { url: string; provider: string }): ReactElement {
  const [phase, setPhase] = useState<'counting' | 'stopped' | 'overdue'>('counting');

  useEffect(() => {
    if (phase !== 'counting') return;
    const fallback = setTimeout(() => {
      setPhase('overdue');
      location.replace(url);
    }, FALLBACK_MS);
    return () => clearTimeout(fallback);
  }, [phase, url]);

  return phase === 'overdue' ? (
    <Alert tone="warning">
      Automatic redirect failed. Please click the button below to proceed to payment.
    </Alert>
  ) : (
    <div className="text-center text-muted">
      <AutoRedirect
        to={url}
        place={provider}
        seconds={COUNTDOWN_SECONDS}
        onStop={() => setPhase('stopped')}
      />
    </div>
  );
}
