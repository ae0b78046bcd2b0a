import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button } from '#web/ui/button.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { useWrite } from '../kit/use-write.ts';

export function TwoFactorControl(): ReactElement {
  const { data, error } = useQuery({
    queryKey: ['two-factor'],
    queryFn: () => api('GET /admin/two-factor'),
  });
  const change = useWrite((required: boolean) =>
    api('PUT /admin/two-factor', { body: { required } }),
  );
  if (!data)
    return error ? <Alert tone="danger">{messageOf(error)}</Alert> : <Skeleton className="h-10" />;

  const { required, adminsWithout } = data;
  const isBlocked = !required && adminsWithout.length > 0;
  return (
    <>
      {change.error && <Alert tone="danger">{messageOf(change.error)}</Alert>}
      <div className="flex justify-between gap-4 max-sm:flex-col sm:items-center">
        <p role="status" className="text-sm wrap-anywhere text-muted">
          {required
            ? 'Required. Only someone who has set it up can be made an admin.'
            : 'Not required.'}
          {isBlocked && (
            <>
              {' '}
              First, each admin sets it up on their{' '}
              <a href="/profile" className="inline-link">
                profile page
              </a>
              . Still to do so: {adminsWithout.join(', ')}.
            </>
          )}
        </p>
        <Button
          variant="secondary"
          disabled={isBlocked}
          busy={change.isPending}
          onClick={() => change.mutate(!required)}
        >
          {required ? 'Stop Requiring It' : 'Require It of Admins'}
        </Button>
      </div>
    </>
  );
}
