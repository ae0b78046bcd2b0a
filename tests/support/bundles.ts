import { adminApi, type TestStore, unique } from './store-data.ts';

export async function createBundle(store: TestStore, scripts: { id: string }[], price: number) {
  const admin = await adminApi(store);
  const script_ids = scripts.map(({ id }) => id);
  return admin('POST /admin/bundles', { name: unique('Bundle'), price, script_ids });
}
