import type { ReactElement } from 'react';
import { ChoiceField } from '../../kit/choice-field.tsx';
import { FilterBar, SearchFilter } from '../../kit/filters.tsx';
import { ROLE_FILTERS, SORTS, STATUS_FILTERS, type UserListFilters } from '../user-filters.ts';

interface UserFilterBarProps {
  filters: UserListFilters;
  onChange: (change: UserListFilters) => void;
}

export function UserFilterBar({ filters, onChange }: UserFilterBarProps): ReactElement {
  return (
    <FilterBar>
      <SearchFilter
        label="Search users"
        value={filters.search ?? ''}
        onChange={(search) => onChange({ search })}
      />
      <ChoiceField
        label="Filter by role"
        hideLabel
        choices={ROLE_FILTERS}
        value={filters.role ?? ''}
        onChange={(role) => onChange({ role })}
      />
      <ChoiceField
        label="Filter by status"
        hideLabel
        choices={STATUS_FILTERS}
        value={filters.status ?? ''}
        onChange={(status) => onChange({ status })}
      />
      <ChoiceField
        label="Sort by"
        hideLabel
        choices={SORTS}
        value={filters.sort ?? 'newest'}
        onChange={(sort) => onChange({ sort })}
        className="col-span-full"
      />
    </FilterBar>
  );
}
