import type { Query } from '../database/open-database.ts';
import { refusal } from './refusal.ts';

interface UserFields {
  email: string | undefined;
  passwordHash: string | undefined;
  confirm: boolean | undefined;
}

interface UserStore {
  /** The user as Supabase Auth's replies show one. */
  get(id: string): Promise<Record<string, unknown>>;
  create(id: string, fields: UserFields): Promise<void>;
  update(id: string, fields: UserFields): Promise<void>;
  remove(id: string): Promise<void>;
  /** Replaces any earlier token, and returns the user's id. */
  setSignInToken(email: string, tokenHash: string): Promise<string>;
}

const SELECT_USER = `
  select id, aud, role, email, email_confirmed_at, confirmed_at, last_sign_in_at, is_anonymous,
    created_at, updated_at, raw_app_meta_data as app_metadata, raw_user_meta_data as user_metadata,
    (select jsonb_agg(to_jsonb(i) || jsonb_build_object('identity_id', i.id, 'id', i.provider_id))
      from auth.identities i where i.user_id = u.id) as identities
  from auth.users u where id = $1`;

const INSERT_USER = `
  with created as (
    insert into auth.users (id, email, encrypted_password, email_confirmed_at, raw_app_meta_data)
    values ($1, $2, $3, case when $4 then now() end, '{"provider": "email", "providers": ["email"]}')
    returning id, email
  )
  insert into auth.identities (id, provider, provider_id, user_id, identity_data)
  select gen_random_uuid(), 'email', id::text, id, jsonb_build_object('sub', id, 'email', email)
  from created`;

// A new password ends every session, and either change voids a pending sign-in link.
const UPDATE_USER = `
  with ended as (
    delete from auth.sessions where user_id = $1 and $3::text is not null
  ), renamed as (
    update auth.identities set identity_data = identity_data || jsonb_build_object('email', $2::text)
    where user_id = $1 and provider = 'email' and $2::text is not null
  )
  update auth.users set
    email = coalesce($2::text, email),
    encrypted_password = coalesce($3::text, encrypted_password),
    email_confirmed_at = coalesce(email_confirmed_at, case when $4 then now() end),
    recovery_token = case when coalesce($2::text, $3::text) is null then recovery_token end,
    updated_at = now()
  where id = $1`;

const SET_TOKEN = `
  update auth.users set recovery_token = $2, recovery_sent_at = now() where email = $1 returning id`;

export function createUserStore(query: Query): UserStore {
  async function one<Row>(sql: string, params: unknown[]): Promise<Row> {
    const [row] = await query<Row>(sql, params);
    if (!row) throw refusal(404, 'user_not_found', 'User not found');
    return row;
  }

  async function write(sql: string, id: string, fields: UserFields): Promise<void> {
    const { email = null, passwordHash = null, confirm = false } = fields;
    await query(sql, [id, email, passwordHash, confirm]).catch((error: unknown) => {
      if (!String(error).includes('"users_email_partial_key"')) throw error;
      throw refusal(
        422,
        'email_exists',
        'A user with this email address has already been registered',
      );
    });
  }

  return {
    get: (id) => one(SELECT_USER, [id]),
    create: (id, fields) => write(INSERT_USER, id, fields),
    update: (id, fields) => write(UPDATE_USER, id, fields),
    async remove(id) {
      await one('delete from auth.users where id = $1 returning id', [id]);
    },
    setSignInToken: async (email, tokenHash) =>
      (await one<{ id: string }>(SET_TOKEN, [email, tokenHash])).id,
  };
}
