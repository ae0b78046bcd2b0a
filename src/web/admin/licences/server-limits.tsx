import { useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { type ReactElement, type SubmitEvent, useState } from 'react';
import type { ServerLimits } from '#domain/licences/endpoints.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { Button } from '#web/ui/button.tsx';
import { TextField } from '#web/ui/field.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { IconButton } from '../kit/icon-button.tsx';
import { LoadFailure } from '../kit/load-failure.tsx';
import { toastFailure, toastSuccess } from '../kit/toast.ts';
import { useWrite } from '../kit/use-write.ts';
import { ScriptChoice } from './script-choice.tsx';

function describeLimit(limit: number): string {
  if (limit === 0) return 'No limit';
  return limit === 1 ? '1 server' : `${limit} servers`;
}

function setScriptLimit(id: string, limit: number | null): Promise<ServerLimits> {
  return api('PUT /admin/server-limits/{id}', { params: { id }, body: { limit } });
}

function LimitForm(): ReactElement {
  const [scriptId, setScriptId] = useState('');
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string>();
  const save = useWrite((limit: number) =>
    scriptId
      ? setScriptLimit(scriptId, limit)
      : api('PUT /admin/server-limits', { body: { limit } }),
  );

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!/^\d{1,9}$/.test(typed.trim())) {
      setProblem('Enter a whole number');
      return;
    }
    save.mutate(Number(typed), {
      onSuccess: () => toastSuccess('Server limit saved'),
      onError: (error) => setProblem(messageOf(error)),
    });
  }

  return (
    <form noValidate onSubmit={submit} className="flex flex-wrap items-start gap-x-2 gap-y-4">
      <ScriptChoice
        label="Applies to"
        noneLabel="Store default"
        value={scriptId}
        onChange={setScriptId}
        className="min-w-0 grow max-sm:w-full sm:basis-0"
      />
      <TextField
        label="Servers per key"
        hint="0 means no limit."
        inputMode="numeric"
        autoComplete="off"
        value={typed}
        error={problem}
        onChange={({ target }) => {
          setTyped(target.value);
          setProblem(undefined);
        }}
        className="w-40 max-sm:grow"
      />
      <Button type="submit" busy={save.isPending} className="mt-6.5">
        Set Limit
      </Button>
    </form>
  );
}

function LimitList({ limits }: { limits: ServerLimits }): ReactElement {
  const removal = useWrite((id: string) => setScriptLimit(id, null));
  const onError = (error: Error): void => toastFailure(error, 'Failed to remove the limit');
  return (
    <ul aria-label="Server limits" className="divide-y rounded-lg border text-sm">
      <li className="flex h-10 items-center justify-between gap-3 px-3">
        <span className="font-medium">Store default</span>
        {describeLimit(limits.limit)}
      </li>
      {limits.scripts.map(({ id, name, limit }) => (
        <li key={id} className="flex h-10 items-center gap-2 pr-1 pl-3">
          <span className="min-w-0 flex-1 truncate">{name}</span>
          {describeLimit(limit)}
          <IconButton
            icon={X}
            label={`Use the store default for ${name}`}
            onClick={() => removal.mutate(id, { onError })}
          />
        </li>
      ))}
    </ul>
  );
}

export function ServerLimitSettings(): ReactElement {
  const limits = useQuery({
    queryKey: ['server-limits'],
    queryFn: () => api('GET /admin/server-limits'),
  });
  if (limits.isLoadingError) {
    return (
      <LoadFailure
        title="Failed to load the limits"
        detail={messageOf(limits.error)}
        onRetry={limits.refetch}
      />
    );
  }
  return (
    <>
      {limits.data ? <LimitList limits={limits.data} /> : <Skeleton className="h-10.5" />}
      <LimitForm />
    </>
  );
}
