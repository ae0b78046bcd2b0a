import type { Role } from '#domain/accounts/user.ts';
import { randomToken } from '#server/platform/secrets.ts';
import type { Services } from '#server/platform/services.ts';
import type { Query } from '../supabase/database/open-database.ts';

export interface DemoAccount {
  id: string;
  email: string;
}

const ADMIN = 'admin@example.com';
const BUYER = 'buyer@example.com';
const OTHER_CUSTOMERS = 8;

interface NewAccount {
  email: string;
  username: string;
  password: string;
  role?: Role;
  daysAgo: number;
}

async function seedAccount(
  { auth }: Services,
  query: Query,
  { email, username, password, role = 'user', daysAgo }: NewAccount,
): Promise<DemoAccount> {
  await auth.createUser(email, password);
  const [account] = await query<DemoAccount>(
    `insert into public.profiles (id, email, username, role, email_verified_at, created_at)
     select id, email, $2, $3, now(), now() - make_interval(days => $4)
     from auth.users where email = $1
     on conflict (id) do update set role = excluded.role
     returning id, email`,
    [email, username, role, daysAgo],
  );
  if (!account) throw new Error(`The demo account ${email} could not be created.`);
  return account;
}

/** The first customer is the demo buyer. Nobody can sign in as the others. */
export async function seedAccounts(
  services: Services,
  query: Query,
  password: string,
): Promise<{ admin: DemoAccount; customers: DemoAccount[] }> {
  const seed = (account: NewAccount) => seedAccount(services, query, account);
  const others = Array.from({ length: OTHER_CUSTOMERS }, (_, index) => ({
    email: `customer${index + 1}@example.com`,
    username: `demo_customer_${index + 1}`,
    password: randomToken(),
    daysAgo: 150 - index * 18,
  }));
  return {
    admin: await seed({
      email: ADMIN,
      username: 'demo_admin',
      password,
      role: 'admin',
      daysAgo: 220,
    }),
    customers: await Promise.all(
      [{ email: BUYER, username: 'demo_buyer', password, daysAgo: 170 }, ...others].map(seed),
    ),
  };
}

/** Keeps the printed sign-ins true. A password that already works is left, with its sessions. */
export async function restoreDemoPasswords(
  { auth }: Services,
  query: Query,
  password: string,
): Promise<void> {
  const accounts = await query<DemoAccount>(
    'select id, email from public.profiles where email in ($1, $2)',
    [ADMIN, BUYER],
  );
  for (const { id, email } of accounts) {
    const session = await auth.signIn(email, password, '127.0.0.1');
    await (session ? auth.signOut(session.accessToken) : auth.setPassword(id, password));
  }
}
