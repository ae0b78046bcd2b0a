import { useMutation } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactElement, type SubmitEvent, useState } from 'react';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { Button } from '#web/ui/button.tsx';
import { TextField } from '#web/ui/field.tsx';
import { KeyDetails } from './key-details.tsx';
import { LicenceStatus } from './licence-status.tsx';

export function FindOwner(): ReactElement {
  const [key, setKey] = useState('');
  const search = useMutation({
    mutationFn: () => api('POST /admin/licences/find', { body: { key } }),
  });
  const found = search.data;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    search.mutate();
  }

  return (
    <>
      <form noValidate onSubmit={submit} className="flex items-start gap-2">
        <TextField
          label="Licence key"
          autoComplete="off"
          spellCheck={false}
          value={key}
          error={search.error ? messageOf(search.error) : undefined}
          onChange={({ target }) => setKey(target.value)}
          className="min-w-0 flex-1"
        />
        <Button type="submit" variant="secondary" busy={search.isPending} className="mt-6.5">
          Find
        </Button>
      </form>
      {found && (
        <div role="status" className="space-y-3 border-t pt-4">
          <p className="flex flex-wrap items-center gap-2 text-sm wrap-anywhere">
            <Link
              to="/admin/users/$id"
              params={{ id: found.owner.id }}
              className="rounded font-medium text-link underline"
            >
              {found.owner.username}
            </Link>
            <span className="text-muted">{found.owner.email}</span>
            <span className="font-medium">{found.script_name}</span>
            <LicenceStatus status={found.status} />
          </p>
          <KeyDetails licence={found} />
        </div>
      )}
    </>
  );
}
