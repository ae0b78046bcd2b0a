import * as z from 'zod/mini';
import type { ServerRole } from '#domain/discord/settings.ts';

const ADMINISTRATOR = 1n << 3n;
export const MANAGE_ROLES = 1n << 28n;

export const role = z.object({
  id: z.string(),
  name: z.string(),
  position: z.int(),
  permissions: z.string(),
  managed: z.boolean(),
});

type Role = z.output<typeof role>;

/** What the bot may do in a server. */
export interface Standing {
  managesRoles: boolean;
  /** Highest first, without @everyone. */
  roles: ServerRole[];
}

const allows = ({ permissions }: Role, any: bigint) => (BigInt(permissions) & any) !== 0n;

/** Of two roles at one position, the older ranks higher. */
function highestFirst(a: Role, b: Role): number {
  return b.position - a.position || Number(BigInt(a.id) - BigInt(b.id));
}

export function standingOf(serverId: string, all: Role[], botRoleIds: string[]): Standing {
  // The role that everyone has shares the server's id.
  const own = all.filter(({ id }) => id === serverId || botRoleIds.includes(id));

  function problemWith(other: Role): string | null {
    if (other.managed) return 'belongs to a bot or an integration';
    if (allows(other, ADMINISTRATOR)) return 'would make buyers administrators';
    const isBelow = own.some((held) => highestFirst(held, other) < 0);
    return isBelow ? null : "is above the bot's role";
  }

  return {
    managesRoles: own.some((held) => allows(held, MANAGE_ROLES | ADMINISTRATOR)),
    roles: all
      .filter(({ id }) => id !== serverId)
      .toSorted(highestFirst)
      .map((other) => ({ id: other.id, name: other.name, problem: problemWith(other) })),
  };
}
