import { createToken, listTokens } from '#server/features/tokens/manage-tokens.ts';
import type { Services } from '#server/platform/services.ts';

/** Its secret is thrown away, so it shows in the admin and opens nothing. */
export async function seedToken(services: Services, adminId: string): Promise<void> {
  if ((await listTokens(services)).length > 0) return;
  await createToken(services, adminId, { name: 'Demo pipeline', script_ids: ['advanced-garage'] });
}
