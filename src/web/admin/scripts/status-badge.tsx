import type { ReactElement } from 'react';
import type { ScriptStatus } from '#domain/catalogue/script.ts';
import { Badge } from '#web/ui/badge.tsx';
import { STATUSES } from './script-status.ts';

export function StatusBadge({ status }: { status: ScriptStatus }): ReactElement {
  const { tone, label } = STATUSES[status];
  return <Badge tone={tone}>{label}</Badge>;
}
