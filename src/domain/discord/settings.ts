import * as z from 'zod/mini';
import { text } from '../api/fields.ts';

/** The form of every id in Discord. */
export const SNOWFLAKE = /^\d{17,20}$/;
/** What can travel in a header. */
export const CREDENTIAL = /^[!-~]+$/;

const INVITE = /^https:\/\/(discord\.gg|discord\.com\/invite)\/[\w-]+(\?\S*)?$/i;

function emptyOr(label: string, shape: RegExp, problem: string): z.ZodMiniString<string> {
  return text(label, 200).check(z.refine((value) => value === '' || shape.test(value), problem));
}

const id = (label: string) => emptyOr(label, SNOWFLAKE, `${label} is a number of 17 to 20 digits`);
const secret = (label: string) =>
  emptyOr(label, CREDENTIAL, `Paste the ${label.toLowerCase()} alone, without spaces`);

/** Whatever is left out stays as it is. Empty text removes a value. */
export const connectionChange = z.partial(
  z.object({
    client_id: id('Client ID'),
    client_secret: secret('Client secret'),
    bot_token: secret('Bot token'),
    server_id: id('Server ID'),
    invite_url: emptyOr('Invite link', INVITE, 'An invite link starts with https://discord.gg/'),
  }),
);

const ROLE_ID = 'A role ID is text of 17 to 20 digits';
const roleId = z.nullable(z.string(ROLE_ID).check(z.regex(SNOWFLAKE, ROLE_ID)));

/** Whatever is left out stays as it is. Null is no role. */
export const rolesChange = z.object({
  customer_role_id: z.optional(roleId),
  scripts: z.optional(z.record(z.string(), roleId)),
});

const secretState = z.enum(['unset', 'set', 'unreadable']);

export const discordAdmin = z.object({
  configured: z.boolean(),
  /** Whether the client ID, the secrets and the server come from the environment. */
  from_environment: z.boolean(),
  client_id: z.string(),
  client_secret: secretState,
  bot_token: secretState,
  server_id: z.string(),
  invite_url: z.string(),
  redirect_url: z.string(),
  /** The page at Discord that adds the bot to the server. */
  install_url: z.nullable(z.string()),
  customer_role_id: z.nullable(z.string()),
  scripts: z.array(z.object({ id: z.string(), name: z.string(), role_id: z.nullable(z.string()) })),
  halted_because: z.nullable(z.string()),
  members: z.object({
    linked: z.int(),
    pending: z.int(),
    not_member: z.int(),
    incomplete: z.int(),
  }),
});

/** `problem` completes a sentence that starts with the name, if the role cannot be given. */
export const serverRole = z.object({
  id: z.string(),
  name: z.string(),
  problem: z.nullable(z.string()),
});

export type ConnectionChange = z.output<typeof connectionChange>;
export type RolesChange = z.output<typeof rolesChange>;
export type DiscordAdmin = z.output<typeof discordAdmin>;
export type ServerRole = z.output<typeof serverRole>;
