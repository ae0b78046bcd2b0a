import { Search } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button } from '#web/ui/button.tsx';
import { TextField } from '#web/ui/field.tsx';
import { ChoiceField } from '../../kit/choice-field.tsx';
import { type OrderFilters, STATUS_FILTERS } from './order-filters.ts';

interface FilterFormProps {
  applied: OrderFilters;
  onApply: (filters: OrderFilters) => void;
}

export function FilterForm({ applied, onApply }: FilterFormProps): ReactElement {
  const [draft, setDraft] = useState(applied);
  const [drawnFrom, setDrawnFrom] = useState(applied);
  // The Back button changes the address too. A `key` would do this, but drop the focus.
  if (drawnFrom !== applied) {
    setDrawnFrom(applied);
    setDraft(applied);
  }

  const { search = '', status = '', startDate = '', endDate = '' } = draft;
  // A year that is still being typed starts with zeros.
  const isBackwards = /^[1-9]/.test(endDate) && endDate < startDate;
  const edit = (change: OrderFilters): void => setDraft({ ...draft, ...change });

  return (
    <form
      role="search"
      className="mb-4 grid grid-cols-2 items-start gap-x-2 gap-y-3 md:flex md:flex-wrap"
      onSubmit={(event) => {
        event.preventDefault();
        if (!isBackwards) onApply({ search: search.trim(), status, startDate, endDate });
      }}
    >
      <TextField
        type="search"
        label="Search"
        placeholder="Order, email or transaction"
        maxLength={200}
        icon={<Search />}
        value={search}
        onChange={({ target }) => edit({ search: target.value })}
        className="col-span-full md:min-w-60 md:flex-1"
      />
      <ChoiceField
        label="Payment Status"
        choices={STATUS_FILTERS}
        value={status}
        onChange={(value) => edit({ status: value })}
        className="col-span-full"
      />
      <TextField
        type="date"
        label="Start Date"
        max="9998-12-31"
        value={startDate}
        onChange={({ target }) => edit({ startDate: target.value })}
        className="md:w-38"
      />
      <TextField
        type="date"
        label="End Date"
        max="9998-12-31"
        value={endDate}
        onChange={({ target }) => edit({ endDate: target.value })}
        error={isBackwards ? 'This is before the start date' : undefined}
        className="md:w-38"
      />
      <div className="col-span-full flex gap-2 md:mt-6.5">
        <Button type="submit" className="max-md:flex-1">
          Apply Filters
        </Button>
        <Button
          variant="secondary"
          onClick={() => {
            setDraft({});
            onApply({});
          }}
        >
          Reset
        </Button>
      </div>
    </form>
  );
}
