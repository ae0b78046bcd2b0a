import { dataFrom } from '#tests/support/api-client.ts';
import { choose, openCheckout, type Account } from '#tests/support/store-data.ts';
import { median, percentile, timed, type Figure } from '../figures.ts';
import { seedScripts } from '../seed.ts';
import { createBuyers, outboxEmptied, pricedScripts } from '../shopping.ts';
import { startBenchStore, type BenchStore } from '../store.ts';

const SHOPPERS = 100;
const MINUTE_MS = 60_000;

async function read(url: string) {
  const response = await fetch(url);
  await response.arrayBuffer();
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
}

/** From the list to the file. Every other buyer closes the tab, and leaves it to the webhook. */
async function shop(store: BenchStore, buyer: Account, id: string, comesBack: boolean) {
  const { token } = buyer;
  await read(`${store.url}/packages`);
  await read(`${store.url}/packages/${id}`);
  await dataFrom(store.url, 'POST /cart/calculate-totals', { token, body: { items: [{ id }] } });
  const { url, sessionId, orderId } = await openCheckout(store, buyer, [id]);
  await choose(comesBack ? 'pay' : 'pay-and-close', url);
  if (comesBack) {
    await dataFrom(store.url, 'POST /stripe-checkout/success', { token, body: { sessionId } });
    await read((await dataFrom(store.url, `GET /download/purchased/${orderId}`, { token })).url);
  }
  return orderId as string;
}

async function countWhole({ sql }: BenchStore, orderIds: string[]): Promise<number> {
  const [{ whole }] = await sql`
    select count(*)::int as whole from orders o
    where o.id = any (${orderIds}::uuid[]) and o.status = 'completed'
      and (select count(*) from invoices where order_id = o.id) = 1
      and exists (
        select from order_items i join licences l on l.order_item_id = i.id
        where i.order_id = o.id and l.status = 'active'
      )`;
  return whole;
}

export async function* measure(): AsyncGenerator<Figure> {
  await using store = await startBenchStore();
  await seedScripts(store, 100);
  const scripts = await pricedScripts(store);
  const buyers = await createBuyers(store, SHOPPERS);
  const [orderIds, times, errors]: [string[], number[], unknown[]] = [[], [], []];

  const end = Date.now() + MINUTE_MS;
  await Promise.all(
    buyers.map(async (buyer, index) => {
      for (const id of scripts) {
        if (Date.now() > end) return;
        const purchase = async () => orderIds.push(await shop(store, buyer, id, index % 2 === 0));
        times.push(await timed(() => purchase().catch((error: unknown) => errors.push(error))));
      }
    }),
  );
  await outboxEmptied(store);
  if (errors.length > 0) console.error(errors[0]);

  const lost = orderIds.length - (await countWhole(store, orderIds));
  yield { name: `Orders by ${SHOPPERS} shoppers in a minute`, value: orderIds.length, unit: '' };
  yield { name: 'Errors', value: errors.length, unit: '', atMost: 0 };
  yield { name: 'Paid orders without their licence and invoice', value: lost, unit: '', atMost: 0 };
  yield { name: 'A whole purchase, median', value: median(times), unit: 'ms' };
  yield { name: 'A whole purchase, 99th percentile', value: percentile(times, 0.99), unit: 'ms' };
}
