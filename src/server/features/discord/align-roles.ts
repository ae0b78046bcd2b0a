import type { DiscordLink } from '#domain/discord/link.ts';
import { type Bot, isNoMember } from '../../adapters/discord/bot.ts';
import { DiscordRefusal, ERROR_CODES } from '../../adapters/discord/failures.ts';
import type { Services } from '../../platform/services.ts';

interface Target {
  discordId: string;
  wanted: string[];
  /** No other role is ever touched. */
  managed: string[];
  /** Discord has refused these, so they are not asked for again. */
  refused: string[];
}

export type Alignment = {
  status: Exclude<DiscordLink['status'], 'pending'>;
  held_roles: string[];
  username?: string;
  display_name?: string;
};

const ABSENT: Alignment = { status: 'not_member', held_roles: [] };

function concernsOneRole(error: unknown): error is DiscordRefusal {
  if (!(error instanceof DiscordRefusal)) return false;
  return error.code === ERROR_CODES.missingPermissions || error.code === ERROR_CODES.unknownRole;
}

/** Compares a member's roles with the wanted ones, and changes those that differ. */
export async function alignRoles({ db }: Services, bot: Bot, target: Target): Promise<Alignment> {
  const { discordId, wanted, managed, refused } = target;
  const member = await bot.member(discordId);
  if (!member) return ABSENT;

  const held = new Set(member.roles.filter((role) => managed.includes(role)));
  const differing = () => [...held.symmetricDifference(new Set(wanted))];

  for (const role of differing().filter((id) => !refused.includes(id))) {
    try {
      await bot.setRole(discordId, role, wanted.includes(role));
      if (!held.delete(role)) held.add(role);
    } catch (error) {
      if (isNoMember(error)) return ABSENT;
      if (!concernsOneRole(error)) throw error;
      await db.run('note_discord_refusal', { p_reason: error.message, p_role_id: role });
    }
  }

  return {
    status: differing().length === 0 ? 'synced' : 'incomplete',
    held_roles: [...held],
    username: member.user.username,
    display_name: member.user.displayName,
  };
}
