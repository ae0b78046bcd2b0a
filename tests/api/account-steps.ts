import { store } from '#tests/support/shared-backend.ts';
import { unique } from '#tests/support/store-data.ts';

export const cookiesOf = (reply: { headers: Headers }) => ({
  cookie: reply.headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; '),
});

export async function tokenMailedTo(address: string, subject: RegExp) {
  const mail = (await store.mailTo(address, subject)).at(-1);
  const token = /(?:token=|reset-password\/)([\w-]+)/.exec(mail?.text ?? '')?.[1];
  if (!token) throw new Error(`No link about ${subject} was mailed to ${address}`);
  return token;
}

export async function register(fields: Record<string, string> = {}) {
  const username = unique('new');
  const body = {
    username,
    email: `${username}@example.com`,
    password: 'first password',
    ...fields,
  };
  const reply = await store.call('POST /auth/register', { body });
  return { ...body, reply, browser: cookiesOf(reply) };
}

export const logIn = ({ email, password }: { email: string; password: string }, extra = {}) =>
  store.call('POST /auth/login', { body: { email, password, ...extra } });

export const profileStatus = async (token: string) =>
  (await store.call('GET /auth/profile', { token })).status;
