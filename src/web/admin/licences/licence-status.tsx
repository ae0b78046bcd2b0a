import type { ReactElement } from 'react';
import type { Licence } from '#domain/licences/licence.ts';
import { Badge } from '#web/ui/badge.tsx';

const BADGES = {
  active: <Badge tone="success">Active</Badge>,
  suspended: <Badge tone="warning">Disputed</Badge>,
  revoked: <Badge>Revoked</Badge>,
};

export function LicenceStatus({ status }: { status: Licence['status'] }): ReactElement {
  return BADGES[status];
}
