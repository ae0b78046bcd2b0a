import * as z from 'zod/mini';
import { callLicensing, type LicensingEvent } from '../../adapters/licensing/signed-call.ts';
import type { Services } from '../../platform/services.ts';
import { licensingConnection } from '../store/connections.ts';
import type { Settings } from '../store/settings.ts';

const EVENT_TYPES = {
  active: 'licence.granted',
  suspended: 'licence.suspended',
  revoked: 'licence.revoked',
};

const licenceChange = z.object({
  occurred_at: z.string(),
  licence: z.object({
    id: z.uuid(),
    status: z.enum(['active', 'suspended', 'revoked']),
    script_id: z.string(),
    /** Null for a script that was given by hand. */
    order_id: z.nullable(z.uuid()),
    user_id: z.uuid(),
    /** Only in a grant. */
    email: z.nullable(z.string()),
  }),
});

export function licenceEvent(id: string, payload: unknown): LicensingEvent {
  const { occurred_at, licence } = licenceChange.parse(payload);
  return { id, type: EVENT_TYPES[licence.status], timestamp: occurred_at, data: licence };
}

export async function tellLicensing(
  services: Services,
  settings: Settings,
  event: LicensingEvent,
): Promise<void> {
  const service = licensingConnection(services, settings);
  if (!service) throw new Error('The licensing service is not set up. Give its URL and key.');
  await callLicensing(service, event, services.config.privateAddresses);
}
