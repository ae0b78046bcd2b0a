import { randomBytes } from 'node:crypto';
import type { SupabaseClient } from '@supabase/supabase-js';
import { hashSync } from 'bcryptjs';
import { dataFrom } from './api-client.ts';
import { samplePicture, sampleZip } from './sample-files.ts';

export interface TestStore {
  url: string;
  supabase: SupabaseClient;
}

export type Account = Awaited<ReturnType<typeof createBuyer>>;

export const unique = (prefix: string) => `${prefix}-${randomBytes(4).toString('hex')}`;

const PASSWORD = 'correct horse battery';
/** The cheapest hash, since tests make and sign in hundreds of accounts. */
const PASSWORD_HASH = hashSync(PASSWORD, 4);

/** A verified account, signed in. Registration itself has tests of its own. */
export async function createBuyer(store: TestStore, profile: Record<string, unknown> = {}) {
  const username = unique('user');
  const credentials = { email: `${username}@example.com`, password: PASSWORD };
  const { data, error } = await store.supabase.auth.admin.createUser({
    email: credentials.email,
    password_hash: PASSWORD_HASH,
    email_confirm: true,
  });
  if (error) throw error;
  const { id } = data.user;
  const row = { id, username, email: credentials.email, email_verified_at: new Date(), ...profile };
  await store.supabase.from('profiles').insert(row).throwOnError();
  const { token } = await dataFrom(store.url, 'POST /auth/login', { body: credentials });
  return { id, username, ...credentials, token: token as string };
}

const admins = new Map<string, Promise<Account>>();

export function adminAccount(store: TestStore): Promise<Account> {
  const admin = admins.get(store.url) ?? createBuyer(store, { role: 'admin' });
  admins.set(store.url, admin);
  return admin;
}

/** `const admin = await adminApi(store); await admin('PUT /scripts/x', { price: 5 })`. */
export async function adminApi(store: TestStore) {
  const { token } = await adminAccount(store);
  return (route: string, body?: unknown) => dataFrom(store.url, route, { token, body });
}

export async function upload(store: TestStore, kind: string, name: string, bytes: Uint8Array) {
  const admin = await adminApi(store);
  const { id, url } = await admin('POST /admin/uploads', { kind, name, size: bytes.length });
  const response = await fetch(url, { method: 'PUT', body: Uint8Array.from(bytes) });
  if (!response.ok) throw new Error(`The upload answered ${response.status}`);
  return id as string;
}

/** A complete, valid script to save, with its files uploaded. */
export async function scriptFields(store: TestStore, fields: Record<string, unknown> = {}) {
  const admin = await adminApi(store);
  const [existing] = await admin('GET /admin/categories');
  const category = existing ?? (await admin('POST /scripts/categories', { name: 'Samples' }));
  return {
    name: unique('Sample'),
    short_description: 'A script made for a test.',
    full_description: '<p>It does one thing.</p>',
    features: ['One thing'],
    price: 10,
    status: 'active',
    category_ids: [category.id],
    thumbnail_upload: await upload(store, 'image', 'cover.png', await samplePicture()),
    script_upload: await upload(store, 'script', 'sample.zip', await sampleZip()),
    ...fields,
  };
}

export async function publishScript(store: TestStore, fields: Record<string, unknown> = {}) {
  const admin = await adminApi(store);
  return admin('POST /scripts', await scriptFields(store, fields));
}

export function openCheckout(store: TestStore, { token }: Account, ids: string[]) {
  const body = { items: ids.map((id) => ({ id })) };
  return dataFrom(store.url, 'POST /stripe-checkout/create-session', { token, body });
}

/** Submits the sandbox's pay page. */
export function choose(outcome: string, payUrl: string) {
  const body = new URLSearchParams({ outcome });
  return fetch(payUrl, { method: 'POST', body, redirect: 'manual' });
}

/** Pays by card, and returns the order's id. */
export async function buy(store: TestStore, account: Account, ids: string[]): Promise<string> {
  const { url, sessionId, orderId } = await openCheckout(store, account, ids);
  if (url) await choose('pay', url);
  const call = { token: account.token, body: { sessionId } };
  await dataFrom(store.url, 'POST /stripe-checkout/success', call);
  return orderId;
}
