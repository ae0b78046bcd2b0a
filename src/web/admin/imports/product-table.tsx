import type { ReactElement } from 'react';
import type { ImportTargets } from '#domain/imports/import.ts';
import type { PlannedProduct, ProductChoice } from '#domain/imports/match-products.ts';
import { formatMoney } from '#domain/money/money.ts';
import { ChoiceField } from '../kit/choice-field.tsx';
import type { Column } from '../kit/data-table.tsx';
import { useStoreProfile } from '../kit/store-profile.ts';
import { PagedTable } from './paged-table.tsx';

interface ProductTableProps {
  products: readonly PlannedProduct[];
  scripts: ImportTargets['scripts'];
  onChoose: (key: string, choice: ProductChoice) => void;
}

// No script's id starts with a colon.
const CREATE = { value: ':create', label: 'Create as a draft' };
const SKIP = { value: ':skip', label: 'Skip, with its sales' };

const toValue = (choice: ProductChoice): string =>
  choice.action === 'match' ? choice.scriptId : `:${choice.action}`;

function toChoice(value: string): ProductChoice {
  if (value === CREATE.value) return { action: 'create' };
  return value === SKIP.value ? { action: 'skip' } : { action: 'match', scriptId: value };
}

export function ProductTable({ products, scripts, onChoose }: ProductTableProps): ReactElement {
  const { currency } = useStoreProfile();
  const matches = scripts.map(({ id, name, archived }) => ({
    value: id,
    label: `Match to ${name}${archived ? ' (archived)' : ''}`,
  }));
  const columns: Column<PlannedProduct>[] = [
    {
      header: 'Product',
      kind: 'main',
      cell: ({ product }) => <span className="font-medium wrap-anywhere">{product.name}</span>,
    },
    { header: 'Row', kind: 'figure', cell: ({ product }) => product.row },
    {
      header: 'Price',
      kind: 'figure',
      cell: ({ product }) => formatMoney(product.price, currency),
    },
    {
      header: 'What Happens',
      kind: 'title',
      cell: ({ key, product, choice, hasScript }) => (
        <ChoiceField
          label={`What happens to ${product.name}`}
          hideLabel
          choices={[...(hasScript ? [] : [CREATE]), SKIP, ...matches]}
          value={toValue(choice)}
          onChange={(value) => onChoose(key, toChoice(value))}
          className="@3xl:w-80"
        />
      ),
    },
  ];
  return (
    <PagedTable
      label="Products"
      columns={columns}
      rows={products}
      empty="The file names no products."
    />
  );
}
