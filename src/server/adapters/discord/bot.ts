import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod/mini';
import { account } from './account.ts';
import { DiscordBusy, DiscordDown, DiscordRefusal, ERROR_CODES } from './failures.ts';
import type { RateLimits } from './rate-limits.ts';
import { type Connection, send } from './send.ts';
import { role, type Standing, standingOf } from './standing.ts';

const member = z.object({ user: account, roles: z.array(z.string()) });
const application = z.object({ id: z.string(), redirect_uris: z.optional(z.array(z.string())) });
const refusal = z.object({ code: z.int() });

const RETRIES = 2;
const RETRY_PAUSE_MS = 250;
/** Shown in the server's audit log. */
const REASON = encodeURIComponent('Licences in the store');

export interface Pace {
  /** No call starts after this moment. Any wait that ends before it is sat out. */
  deadline: number;
  /** Calls to leave in each bucket for more urgent work. */
  spare: number;
}

export interface Bot {
  /** Null if they are not in the server. */
  member(userId: string): Promise<z.output<typeof member> | null>;
  setRole(userId: string, roleId: string, isHeld: boolean): Promise<void>;
  standing(): Promise<Standing>;
  application(): Promise<{ id: string; redirectUrls: string[] | undefined }>;
}

export function isNoMember(error: unknown): boolean {
  if (!(error instanceof DiscordRefusal)) return false;
  return error.code === ERROR_CODES.unknownMember || error.code === ERROR_CODES.unknownUser;
}

/** `sharePause` is told of each 429, so that the store's other instances can keep to it too. */
export function createBot(
  connection: Connection,
  limits: RateLimits,
  pace: Pace,
  sharePause: (seconds: number) => Promise<void>,
): Bot {
  const server = `/guilds/${connection.serverId}`;
  const headers = { Authorization: `Bot ${connection.botToken}`, 'X-Audit-Log-Reason': REASON };

  async function awaitTurn(route: string): Promise<void> {
    for (;;) {
      const wait = limits.take(route, pace.spare);
      if (Date.now() + wait > pace.deadline) throw new DiscordBusy(wait / 1000);
      if (wait === 0) return;
      await sleep(wait);
    }
  }

  /** Every call that the bot makes is safe to repeat. */
  async function call(method: string, path: string): Promise<unknown> {
    const route = `${method} ${path.replaceAll(/\d+/g, ':id')}`;
    let retries = 0;
    for (;;) {
      await awaitTurn(route);
      try {
        const answer = await send(connection, { method, path, headers });
        const pause = limits.learn(route, answer);
        if (answer.status < 300) return answer.body;
        if (pause === null) {
          throw new DiscordRefusal(answer.status, refusal.safeParse(answer.body).data?.code);
        }
        await sharePause(pause);
      } catch (error) {
        if (!(error instanceof DiscordDown) || retries === RETRIES) throw error;
        retries += 1;
        await sleep(retries * RETRY_PAUSE_MS);
      }
    }
  }

  const readMember = async (id: string) =>
    member.parse(await call('GET', `${server}/members/${id}`));

  return {
    member: (userId) =>
      readMember(userId).catch((error: unknown) => {
        if (isNoMember(error)) return null;
        throw error;
      }),

    // One role at a time: sending the whole list would undo what a moderator did meanwhile.
    async setRole(userId, roleId, isHeld) {
      await call(isHeld ? 'PUT' : 'DELETE', `${server}/members/${userId}/roles/${roleId}`);
    },

    async standing() {
      const self = account.parse(await call('GET', '/users/@me'));
      const roles = z.array(role).parse(await call('GET', `${server}/roles`));
      return standingOf(connection.serverId, roles, (await readMember(self.id)).roles);
    },

    async application() {
      const { id, redirect_uris } = application.parse(await call('GET', '/applications/@me'));
      return { id, redirectUrls: redirect_uris };
    },
  };
}
