import { createHash, randomInt, randomUUID } from 'node:crypto';
import { hash, truncates } from 'bcryptjs';
import { Hono, type Context } from 'hono';
import * as z from 'zod/mini';
import type { Query } from '../database/open-database.ts';
import { refusal } from './refusal.ts';
import { createUserStore } from './user-store.ts';

export interface AdminOptions {
  query: Query;
  secretKey: string;
  minPasswordLength: number;
}

const BCRYPT_COST = 10;

const email = z.email({ pattern: z.regexes.html5Email }).check(z.maxLength(255), z.toLowerCase());
const credentials = { password: z.optional(z.string()), email_confirm: z.optional(z.boolean()) };
// Strict, so that an attribute which only hosted Supabase would act on is refused, not dropped.
const newUser = z.strictObject({
  ...credentials,
  email,
  id: z.optional(z.guid()),
  password_hash: z.optional(z.string().check(z.startsWith('$2'))),
});
const userChanges = z.strictObject({ ...credentials, email: z.optional(email) });
const linkRequest = z.object({ type: z.literal('magiclink'), email });

/** The `auth.admin` calls that the store makes, which @supabase/lite lacks. */
export function adminRoutes({ query, secretKey, minPasswordLength }: AdminOptions): Hono {
  const users = createUserStore(query);

  async function hashPassword(password: string | undefined): Promise<string | undefined> {
    if (password === undefined) return undefined;
    if (truncates(password)) {
      throw refusal(400, 'validation_failed', 'Password cannot be longer than 72 characters');
    }
    if (Buffer.byteLength(password) < minPasswordLength) {
      const message = `Password should be at least ${minPasswordLength} characters.`;
      throw refusal(422, 'weak_password', message);
    }
    return hash(password, BCRYPT_COST);
  }

  const routes = new Hono();
  routes
    .use(async (c, next) => {
      const key = c.req.header('apikey');
      if (!key) throw refusal(401, 'no_authorization', 'No API key found in request');
      // A client that has signed in sends the user's token, and has only the user's rights.
      const bearer = c.req.header('authorization') ?? `Bearer ${key}`;
      if (key !== secretKey || bearer !== `Bearer ${secretKey}`) {
        throw refusal(403, 'not_admin', 'User not allowed');
      }
      await next();
    })
    .post('/users', async (c) => {
      const body = await readBody(c, newUser);
      const id = body.id ?? randomUUID();
      const passwordHash = body.password_hash ?? (await hashPassword(body.password));
      await users.create(id, { email: body.email, passwordHash, confirm: body.email_confirm });
      return c.json(await users.get(id));
    })
    .get('/users/:id', async (c) => c.json(await users.get(readUserId(c))))
    .put('/users/:id', async (c) => {
      const id = readUserId(c);
      const body = await readBody(c, userChanges);
      const passwordHash = await hashPassword(body.password);
      await users.update(id, { email: body.email, passwordHash, confirm: body.email_confirm });
      return c.json(await users.get(id));
    })
    .delete('/users/:id', async (c) => {
      await users.remove(readUserId(c));
      return c.json({});
    })
    .post('/generate_link', async (c) => {
      const { email, type } = await readBody(c, linkRequest);
      const otp = String(randomInt(1_000_000)).padStart(6, '0');
      const token = createHash('sha256').update(`${email}${otp}`).digest('hex');
      const id = await users.setSignInToken(email, token);
      return c.json({
        ...(await users.get(id)),
        action_link: new URL(`/auth/v1/verify?token=${token}&type=${type}`, c.req.url).href,
        email_otp: otp,
        hashed_token: token,
        verification_type: type,
        redirect_to: '',
      });
    });
  return routes;
}

function readUserId(c: Context): string {
  const id = z.guid().safeParse(c.req.param('id'));
  if (!id.success) throw refusal(404, 'validation_failed', 'user_id must be an UUID');
  return id.data;
}

async function readBody<Body>(c: Context, schema: z.ZodMiniType<Body>): Promise<Body> {
  const json: unknown = await c.req.json().catch(() => {
    throw refusal(400, 'bad_json', 'Could not parse request body as JSON');
  });
  const body = schema.safeParse(json);
  if (body.success) return body.data;
  const fields = body.error.issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys' ? issue.keys : issue.path.join('.'),
  );
  throw refusal(400, 'validation_failed', `Invalid or unsupported: ${fields.join(', ')}`);
}
