import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { useOwnedScripts } from '../../orders/owned-scripts.ts';
import { DownloadButton } from '../script-buttons.tsx';

/** Someone who bought the script before it was withdrawn keeps their download. */
export function ScriptNotFound({ id }: { id: string }): ReactElement {
  const owned = useOwnedScripts().includes(id);
  return (
    <EmptyState
      icon={SearchX}
      heading="h1"
      title={owned ? 'This script is no longer sold' : 'Script package not found'}
      action={
        <>
          {owned && <DownloadButton id={id} />}
          <ButtonLink variant={owned ? 'secondary' : 'primary'} href="/packages">
            Back to Scripts
          </ButtonLink>
        </>
      }
    >
      {owned
        ? 'You own it, so you can still download it.'
        : "The script you're looking for doesn't exist or has been removed."}
    </EmptyState>
  );
}
