import { useQuery } from '@tanstack/react-query';
import { Plus, Terminal } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { ApiToken } from '#domain/tokens/api-token.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { api, apiReply } from '#web/api/client.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Badge } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { CopyButton } from '#web/ui/copy-button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { formatDate } from '#web/ui/format-date.ts';
import { type Column, DataTable } from '../kit/data-table.tsx';
import { LoadFailure } from '../kit/load-failure.tsx';
import { PageHeader } from '../kit/page-header.tsx';
import { RevokeDialog } from '../kit/revoke-dialog.tsx';
import { CreateDialog, type NewToken } from './create-dialog.tsx';

function describeScope({ script_ids: ids }: ApiToken): string {
  return ids === null ? 'All scripts' : ids.join(', ') || 'None: its scripts were deleted';
}

function factColumns(now: number): Column<ApiToken>[] {
  return [
    {
      header: 'Name',
      kind: 'title',
      cell: ({ name }) => <span className="font-medium wrap-anywhere">{name}</span>,
    },
    {
      header: 'May Publish',
      kind: 'main',
      cell: (token) => <p className="text-muted">{describeScope(token)}</p>,
    },
    { header: 'Made By', cell: ({ owner }) => <p className="truncate">{owner}</p> },
    { header: 'Last Used', cell: ({ last_used_at: at }) => (at ? formatDate(at) : 'Never') },
    {
      header: 'Expires',
      cell({ expires_at: at }) {
        if (at === null) return 'Never';
        return Date.parse(at) > now ? formatDate(at) : <Badge tone="warning">Expired</Badge>;
      },
    },
  ];
}

function Secret({ token }: { token: NewToken }): ReactElement {
  return (
    <Alert
      tone="success"
      title={`Copy the token “${token.name}” now. It is not shown again.`}
      action={<CopyButton text={token.secret} label="Copy token" />}
      className="mb-4"
    >
      <code className="font-mono break-all select-all">{token.secret}</code>
      <p className="mt-2 text-muted">
        Keep it in a secret named SCRIPTYARD_TOKEN, then run{' '}
        <code className="font-mono wrap-anywhere">
          scriptyard publish FOLDER --store {location.origin} --script{' '}
          {token.script_ids?.[0] ?? 'ID'}
        </code>
      </p>
    </Alert>
  );
}

export function TokensScreen(): ReactElement {
  const tokens = useQuery({ queryKey: ['tokens'], queryFn: () => api('GET /admin/tokens') });
  const [creating, setCreating] = useState(false);
  const [created, setCreated] = useState<NewToken | null>(null);
  const [revoking, setRevoking] = useState<ApiToken | null>(null);

  const actions: Column<ApiToken> = {
    header: 'Actions',
    kind: 'actions',
    cell: (token) => (
      <Button
        variant="ghost"
        size="sm"
        aria-label={`Revoke ${token.name}`}
        onClick={() => {
          if (token.id === created?.id) setCreated(null);
          setRevoking(token);
        }}
      >
        Revoke
      </Button>
    ),
  };

  return (
    <>
      <PageHeader
        title="API Tokens"
        description="A token lets a terminal or a CI job publish releases."
        actions={
          <Button onClick={() => setCreating(true)}>
            <Plus />
            New Token
          </Button>
        }
      />
      {created && <Secret token={created} />}
      {tokens.isLoadingError ? (
        <LoadFailure
          title="Failed to load tokens"
          detail={messageOf(tokens.error)}
          onRetry={tokens.refetch}
        />
      ) : (
        <DataTable
          label="API tokens"
          columns={[...factColumns(tokens.dataUpdatedAt), actions]}
          rows={tokens.data}
          skeletonRows={2}
          empty={
            <EmptyState icon={Terminal} title="No tokens yet">
              Make one to release a script with{' '}
              <code className="font-mono">scriptyard publish</code>.
            </EmptyState>
          }
        />
      )}
      {creating && <CreateDialog onCreated={setCreated} onClose={() => setCreating(false)} />}
      {revoking && (
        <RevokeDialog
          name={revoking.name}
          consequence="It stops working at once. What it has published stays."
          revoke={() => apiReply('DELETE /admin/tokens/{id}', { params: { id: revoking.id } })}
          onClose={() => setRevoking(null)}
        />
      )}
    </>
  );
}
