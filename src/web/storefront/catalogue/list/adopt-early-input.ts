import { setAddress } from '../use-address.ts';
import { NO_FILTERS, sortInUse } from './filters.ts';

/** Moves into the address what was typed or chosen before the code came, or React would erase it. */
export function adoptEarlyInput(list: HTMLElement | null): void {
  const address = new URL(location.href);
  for (const { name, value } of list?.querySelectorAll<HTMLInputElement>('[name]') ?? []) {
    const asBuilt = name === 'sort' ? sortInUse(NO_FILTERS) : '';
    if (value !== asBuilt) address.searchParams.set(name, value);
  }
  if (address.href !== location.href) setAddress(address.href, 'replace');
}
