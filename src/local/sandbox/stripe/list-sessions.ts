import type Stripe from 'stripe';
import { requireCheckout, type Account } from './account.ts';
import { StripeRefusal } from './errors.ts';
import { checkExpansions, sessionReply } from './replies.ts';
import type { ListSessionsParams } from './session-params.ts';

function matches(session: Stripe.Checkout.Session, params: ListSessionsParams): boolean {
  const { status, payment_intent, created = {} } = params;
  const range = typeof created === 'number' ? { gte: created, lte: created } : created;
  return (
    (!status || session.status === status) &&
    (!payment_intent || session.payment_intent === payment_intent) &&
    session.created > (range.gt ?? -Infinity) &&
    session.created >= (range.gte ?? -Infinity) &&
    session.created < (range.lt ?? Infinity) &&
    session.created <= (range.lte ?? Infinity)
  );
}

function expansionsPerItem(paths: string[] = []): string[] {
  if (!paths.every((path) => path.startsWith('data.'))) {
    throw new StripeRefusal('On a list, expanded paths start with "data.".', { param: 'expand' });
  }
  const inner = paths.map((path) => path.slice('data.'.length));
  checkExpansions('checkout.session', inner);
  return inner;
}

/** Newest first, paged by the id of a neighbouring session. */
export function listSessions(
  account: Account,
  params: ListSessionsParams,
): Stripe.ApiList<Stripe.Checkout.Session> {
  const { limit = 10, starting_after: after, ending_before: before } = params;
  if (after && before) throw new StripeRefusal('Pass starting_after or ending_before, not both.');
  const expand = expansionsPerItem(params.expand);

  const newestFirst = account.checkouts.all().toReversed();
  const position = (id: string): number => newestFirst.indexOf(requireCheckout(account, id));
  const found = newestFirst
    .slice(after ? position(after) + 1 : 0, before ? position(before) : undefined)
    .filter(({ session }) => matches(session, params));
  const page = before ? found.slice(-limit) : found.slice(0, limit);

  return {
    object: 'list',
    url: '/v1/checkout/sessions',
    has_more: found.length > limit,
    data: page.map((checkout) => sessionReply(account, checkout, expand)),
  };
}
