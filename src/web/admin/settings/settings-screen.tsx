import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { LoadFailure } from '../kit/load-failure.tsx';
import { PageHeader } from '../kit/page-header.tsx';
import { SettingsEditor } from './settings-editor.tsx';

function SettingsSkeleton(): ReactElement {
  return (
    <div role="status" aria-label="Loading the settings" className="space-y-6">
      <Skeleton className="h-11 w-80 max-w-full" />
      {['store', 'pictures'].map((section) => (
        <div key={section} className="grid gap-x-8 gap-y-3 xl:grid-cols-[14rem_1fr]">
          <Skeleton className="h-14 w-48" />
          <Skeleton className="h-80" />
        </div>
      ))}
    </div>
  );
}

export function SettingsScreen(): ReactElement {
  const settings = useQuery({ queryKey: ['settings'], queryFn: () => api('GET /admin/settings') });
  return (
    <>
      <PageHeader title="Settings" description="Changes take effect as soon as they are saved." />
      {settings.isPending && <SettingsSkeleton />}
      {settings.isLoadingError && (
        <LoadFailure
          title="Failed to load settings"
          detail={messageOf(settings.error)}
          onRetry={settings.refetch}
        />
      )}
      {settings.data && <SettingsEditor saved={settings.data} />}
    </>
  );
}
