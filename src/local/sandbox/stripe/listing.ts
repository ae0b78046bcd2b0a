import type Stripe from 'stripe';
import type * as z from 'zod/mini';
import type { Account } from './account.ts';
import { noSuch, StripeRefusal } from './errors.ts';
import type { listParams } from './params.ts';
import { checkExpansions, expanded, type Resource } from './replies.ts';

/** Any parameter besides those of every list names a field that must have the given value. */
type ListParams = z.infer<typeof listParams>;

interface Collection<Item extends Resource> {
  kind: Item['object'];
  url: string;
  /** Oldest first. */
  items: Item[];
}

function createdWithin(time: number, created: ListParams['created'] = {}): boolean {
  const range = typeof created === 'number' ? { gte: created, lte: created } : created;
  return (
    time > (range.gt ?? -Infinity) &&
    time >= (range.gte ?? -Infinity) &&
    time < (range.lt ?? Infinity) &&
    time <= (range.lte ?? Infinity)
  );
}

function expansionsPerItem(kind: Resource['object'], paths: string[] = []): string[] {
  if (!paths.every((path) => path.startsWith('data.'))) {
    throw new StripeRefusal('On a list, expanded paths start with "data.".', { param: 'expand' });
  }
  const inner = paths.map((path) => path.slice('data.'.length));
  checkExpansions(kind, inner);
  return inner;
}

/** Newest first, paged by the id of a neighbouring item. */
export function listPage<Item extends Resource>(
  account: Account,
  { kind, url, items }: Collection<Item>,
  params: ListParams,
): Stripe.ApiList<Item> {
  const {
    limit = 10,
    starting_after: after,
    ending_before: before,
    created,
    expand,
    ...wanted
  } = params;
  if (after && before) throw new StripeRefusal('Pass starting_after or ending_before, not both.');
  const paths = expansionsPerItem(kind, expand);

  const newestFirst = items.toReversed();
  function position(id: string): number {
    const index = newestFirst.findIndex((item) => item.id === id);
    if (index < 0) throw noSuch(kind, id);
    return index;
  }
  const filters = Object.entries<unknown>(wanted);
  const found = newestFirst
    .slice(after ? position(after) + 1 : 0, before ? position(before) : undefined)
    .filter((item) => createdWithin(item.created, created))
    .filter((item) => filters.every(([field, value]) => Reflect.get(item, field) === value));
  const page = before ? found.slice(-limit) : found.slice(0, limit);

  const data = page.map((item) => expanded(account, item, paths));
  return { object: 'list', url, has_more: found.length > limit, data };
}
