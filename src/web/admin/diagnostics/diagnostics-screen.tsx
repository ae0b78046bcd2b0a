import { useNavigate, useSearch } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { Tabs } from '#web/ui/tabs.tsx';
import { PageHeader } from '../kit/page-header.tsx';
import { HealthTab } from './health-tab.tsx';
import { OutboxTab } from './outbox-tab.tsx';
import { PurchasesTab } from './purchases-tab.tsx';
import { DIAGNOSTICS_TABS, type DiagnosticsSearch, readDiagnosticsSearch } from './search.ts';
import { WebhooksTab } from './webhooks-tab.tsx';

const CONTENTS = {
  health: HealthTab,
  webhooks: WebhooksTab,
  outbox: OutboxTab,
  purchases: PurchasesTab,
};

export function DiagnosticsScreen(): ReactElement {
  const search = useSearch({ from: '/admin/diagnostics' });
  const navigate = useNavigate({ from: '/admin/diagnostics' });
  const { tab = 'health' } = search;
  const Content = CONTENTS[tab];
  const go = (next: DiagnosticsSearch) =>
    void navigate({ search: readDiagnosticsSearch({ ...next }), replace: true });

  return (
    <>
      <PageHeader
        title="Diagnostics"
        description="Whether each part of the store works, and what is stuck."
      />
      <Tabs
        label="Diagnostics"
        // Only the open tab is drawn, since some call the providers as they load.
        tabs={DIAGNOSTICS_TABS.map(({ value, label }) => ({
          id: value,
          label,
          content: value === tab && (
            <Content
              search={search}
              onSearch={(change) => go({ ...search, page: undefined, ...change })}
            />
          ),
        }))}
        selected={tab}
        onSelect={(next) => go({ tab: next })}
      />
    </>
  );
}
