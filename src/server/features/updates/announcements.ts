import * as z from 'zod/mini';
import { release } from '#domain/releases/release.ts';
import { updatesPath } from '#domain/updates/paths.ts';
import type { ChatMessage } from '../../adapters/discord/message.ts';
import type { Block, Letter } from '../../platform/mail/letter.ts';
import type { Services } from '../../platform/services.ts';
import { unsubscribePage } from './subscription.ts';

export const releaseNews = z.object({
  script: z.object({ id: z.string(), name: z.string(), listed: z.boolean() }),
  release,
});

export function releaseLetter(
  { script, release }: z.output<typeof releaseNews>,
  to: string,
  unsubscribeToken: string,
): Letter {
  const title = `${script.name} ${release.version}`;
  const changelog: Block[] = release.changelog ? [{ quote: release.changelog }] : [];
  return {
    to,
    subject: release.is_security_fix ? `Security fix: ${title}` : `${title} is out`,
    blocks: [
      {
        text: release.is_security_fix
          ? `${title} fixes a security problem. Please update your server soon.`
          : `There is a new release of ${script.name}.`,
      },
      ...changelog,
      { button: 'See what changed and download', path: updatesPath(script.id) },
      { note: 'You get this mail because you own this script.' },
    ],
    unsubscribe: {
      page: unsubscribePage(unsubscribeToken),
      oneClick: `/api/unsubscribe/${unsubscribeToken}`,
    },
  };
}

export function releaseChatMessage(
  { script, release }: z.output<typeof releaseNews>,
  { config }: Services,
): ChatMessage {
  return {
    title: release.is_security_fix ? 'Security fix released' : 'New release',
    url: config.siteUrl + (script.listed ? `/packages/${script.id}` : updatesPath(script.id)),
    facts: { Script: script.name, Version: release.version, Changes: release.changelog },
  };
}
