import { buy } from '#tests/support/store-data.ts';
import { median, timed, type Figure } from '../figures.ts';
import { createBuyers, outboxEmptied, pricedScripts } from '../shopping.ts';
import { startBenchStore, type BenchStore } from '../store.ts';

const BUYERS = 16;
/** The rate climbs for about 300 orders, while the code is compiled. */
const WARM_UPS = 2;
const RUNS = 3;

/** Each buyer buys every script, one order at a time: checkout, pay page, webhook, return, receipt. */
async function ordersPerSecond(store: BenchStore, scripts: string[]) {
  const buyers = await createBuyers(store, BUYERS);
  const ms = await timed(async () => {
    await Promise.all(
      buyers.map(async (buyer) => {
        for (const id of scripts) await buy(store, buyer, [id]);
      }),
    );
    await outboxEmptied(store);
  });

  const [{ paid }] = await store.sql`
    select count(*)::int as paid from orders
    where status = 'completed' and user_id in ${store.sql(buyers.map(({ id }) => id))}`;
  if (paid !== BUYERS * scripts.length) throw new Error(`Only ${paid} orders were paid.`);
  return paid / (ms / 1000);
}

async function medianRate(supabaseApart: boolean) {
  await using store = await startBenchStore({ supabaseApart });
  const scripts = await pricedScripts(store);
  const rates: number[] = [];
  while (rates.length < WARM_UPS + RUNS) rates.push(await ordersPerSecond(store, scripts));
  return median(rates.slice(WARM_UPS));
}

export async function* measure(): AsyncGenerator<Figure> {
  const name = `Paid orders, ${BUYERS} buyers at once`;
  yield { name, value: await medianRate(true), unit: 'a second' };
  yield { name: `${name}, all in one process`, value: await medianRate(false), unit: 'a second' };
}
