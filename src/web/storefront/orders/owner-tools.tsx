import type { ReactElement } from 'react';
import { RequestAdaptation } from '../adaptations/request-adaptation.tsx';
import { LicenceKey } from '../licences/licence-key.tsx';
import { ReviewLink } from '../reviews/review-link.tsx';
import { useStandings } from '../updates/standings.ts';
import { UpdateStatus } from '../updates/update-status.tsx';

interface OwnerToolsProps {
  script: { id: string; name: string };
  /** The element that names the script. */
  nameId: string;
}

/** What comes with an owned script, whether it was bought or given. */
export function OwnerTools({ script, nameId }: OwnerToolsProps): ReactElement {
  const standing = useStandings().find(({ id }) => id === script.id);
  return (
    <>
      <UpdateStatus scriptId={script.id} nameId={nameId} />
      <LicenceKey scriptId={script.id} />
      <div className="-mx-2 -my-2 flex min-h-8 w-full flex-wrap gap-1">
        {standing?.listed && <ReviewLink scriptId={script.id} />}
        {standing?.current && <RequestAdaptation script={script} nameId={nameId} />}
      </div>
    </>
  );
}
