import type { Role } from '#domain/accounts/user.ts';
import type { UserSort, UserStatus } from '#domain/users/admin-user.ts';
import type { Choice } from '../kit/choice-field.tsx';
import { readChoice, readPage, readText } from '../kit/search-params.ts';

export const ROLES: Choice<Role>[] = [
  { value: 'admin', label: 'Admin' },
  { value: 'user', label: 'User' },
];

export const ROLE_FILTERS: Choice<Role | ''>[] = [{ value: '', label: 'All Roles' }, ...ROLES];

export const STATUS_FILTERS: Choice<UserStatus | ''>[] = [
  { value: '', label: 'All Status' },
  { value: 'active', label: 'Active' },
  { value: 'suspended', label: 'Suspended' },
  { value: 'banned', label: 'Banned' },
];

export const SORTS: Choice<UserSort>[] = [
  { value: 'newest', label: 'Newest First' },
  { value: 'oldest', label: 'Oldest First' },
  { value: 'name', label: 'Name' },
  { value: 'email', label: 'Email' },
  { value: 'purchases', label: 'Most Purchases' },
  { value: 'spent', label: 'Highest Spent' },
];

export interface UserListFilters {
  search?: string;
  role?: Role | '';
  status?: UserStatus | '';
  sort?: UserSort;
  page?: number;
}

export function readUserFilters(query: Record<string, unknown>): UserListFilters {
  return {
    search: readText(query.search),
    role: readChoice(query.role, ROLE_FILTERS),
    status: readChoice(query.status, STATUS_FILTERS),
    sort: readChoice(query.sort, SORTS),
    page: readPage(query.page),
  };
}
