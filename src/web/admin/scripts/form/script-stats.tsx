import type { ReactElement } from 'react';
import type { AdminScript } from '#domain/catalogue/script.ts';
import { formatPrice, toCents } from '#domain/money/money.ts';
import { formatDateTime } from '#web/ui/format-date.ts';
import { FactList } from '../../kit/fact-list.tsx';
import { FormSection } from '../../kit/form-section.tsx';
import { useStoreProfile } from '../../kit/store-profile.ts';
import { formatSize } from '#web/ui/format-size.ts';
import { CurrentPrice } from '../current-price.tsx';
import { StatusBadge } from '../status-badge.tsx';

export function ScriptStats({ script }: { script: AdminScript }): ReactElement {
  const { currency } = useStoreProfile();
  return (
    <FormSection title="Statistics" description="The script as it was last saved.">
      <FactList
        facts={{
          Downloads: script.download_count.toLocaleString('en-US'),
          Created: formatDateTime(script.created_at),
          'Last Updated': formatDateTime(script.updated_at),
          Status: <StatusBadge status={script.status} />,
          'File Size': script.file_size === null ? 'Not available' : formatSize(script.file_size),
          Categories: script.categories.map(({ name }) => name).join(', ') || 'None',
          Featured: script.is_featured ? 'Yes' : 'No',
          'Current Price': <CurrentPrice script={script} />,
          ...(script.sale_price !== null && {
            'Sale Price': formatPrice(toCents(script.sale_price), currency),
          }),
        }}
      />
    </FormSection>
  );
}
