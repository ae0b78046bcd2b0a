import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { useAuth } from '#web/api/session.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { scriptPath } from '../catalogue/catalogue.ts';

/** For a script that the user owns. Admins cannot review, so they get no link. */
export function ReviewLink({ scriptId }: { scriptId: string }): ReactElement | null {
  if (useAuth().user?.role === 'admin') return null;
  return (
    <ButtonLink variant="ghost" size="sm" href={`${scriptPath({ id: scriptId })}#reviews`}>
      <Star />
      Write a Review
    </ButtonLink>
  );
}
