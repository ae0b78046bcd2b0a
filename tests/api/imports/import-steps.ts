import type { ExportedSale } from '#domain/imports/read/types.ts';
import { apiDestination, planImport } from '#tests/support/imports.ts';
import { store } from '#tests/support/shared-backend.ts';

type Options = Parameters<typeof planImport>[2];

export const plan = async (sales: ExportedSale[], options?: Options) =>
  planImport(await apiDestination(store), sales, options);

export const importSales = async (sales: ExportedSale[], options?: Options) =>
  (await plan(sales, options)).run();

export async function ownedBy(email: string) {
  const rows = await store.query<{ script_id: string }>(
    `select script_id from public.licences l join public.profiles p on p.id = l.user_id
     where p.email = $1 and l.status = 'active' order by 1`,
    [email],
  );
  return rows.map(({ script_id }) => script_id);
}
