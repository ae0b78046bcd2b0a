import { beginLink, finishLink } from '#server/features/discord/link-account.ts';
import { saveRoles } from '#server/features/discord/save-settings.ts';
import type { Services } from '#server/platform/services.ts';
import { APPLICATION, ROLES } from '../discord/community.ts';
import type { DemoAccount } from './seed-accounts.ts';

async function link(
  services: Services,
  userId: string,
  form: Record<string, string>,
): Promise<void> {
  const consent = await fetch(await beginLink(services, userId), {
    method: 'POST',
    body: new URLSearchParams({ choice: 'allow', ...form }),
    redirect: 'manual',
  });
  const { searchParams } = new URL(consent.headers.get('Location') ?? '');
  const { code = '', state = '' } = Object.fromEntries(searchParams);
  await finishLink(services, userId, { code, state });
}

/** The demo buyer is left unlinked, so that linking can be tried. A real Discord gets nothing. */
export async function seedDiscord(services: Services, customers: DemoAccount[]): Promise<void> {
  if (services.config.discord?.clientId !== APPLICATION.id) return;
  await saveRoles(services, {
    customer_role_id: ROLES.customer.id,
    scripts: {
      'advanced-garage': ROLES.vehicles.id,
      'fuel-stations': ROLES.vehicles.id,
      'police-terminal': ROLES.jobs.id,
      'deep-water-fishing': ROLES.jobs.id,
    },
  });
  for (const [index, { id }] of customers.slice(1, 4).entries()) {
    const username = `demo_member_${index + 1}`;
    await link(services, id, index < 2 ? { username, join: 'on' } : { username });
  }
}
