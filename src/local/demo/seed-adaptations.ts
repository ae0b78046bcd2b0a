import { deliverAdaptation } from '#server/features/adaptations/queue.ts';
import { requestAdaptation } from '#server/features/adaptations/request-adaptation.ts';
import { confirmPayment } from '#server/features/checkout/confirm-payment.ts';
import { stageFile } from '#server/features/uploads/begin-upload.ts';
import type { Services } from '#server/platform/services.ts';
import type { Query } from '../supabase/database/open-database.ts';
import type { DemoAccount } from './seed-accounts.ts';

const REQUESTS = [
  {
    customer: 5,
    scriptId: 'police-terminal',
    framework: 'ox',
    notes: 'Demo request: our police groups are named lspd and bcso.',
    answer: 'Demo delivery: put bridge.lua beside config.lua, then restart the resource.',
  },
  {
    customer: 3,
    scriptId: 'advanced-garage',
    framework: 'vRP',
    notes: 'Demo request: we keep owned vehicles in a table named vrp_user_vehicles.',
    answer: null,
  },
];

const BRIDGE = '-- A demo file. A real adaptation would hold the adapted script.\n';

/** Only for a customer who owns the script, which none does in a store with real payment keys. */
export async function seedAdaptations(
  services: Services,
  query: Query,
  customers: DemoAccount[],
): Promise<void> {
  for (const { customer, scriptId, answer, ...request } of REQUESTS) {
    const user = customers[customer];
    const due = await query(
      `select from public.licences l where user_id = $1 and script_id = $2 and not exists (
         select from public.adaptation_details where user_id = l.user_id and paid_at is not null
       )`,
      [user?.id ?? null, scriptId],
    );
    if (!user || due.length === 0) continue;

    const visitor = { ip: `203.0.113.${customer + 1}`, country: undefined };
    const order = await requestAdaptation(services, { user, visitor }, scriptId, request);
    const [payment] = order.payments;
    const [line] = order.items;
    if (!payment?.entry || !payment.provider_ref || !line) continue;
    const body = new URLSearchParams({ outcome: 'pay' });
    await fetch(payment.entry, { method: 'POST', body, redirect: 'manual' });
    await confirmPayment(services, user.id, payment.provider_ref);

    if (answer === null) continue;
    const upload = await stageFile(services, 'script', new File([BRIDGE], 'bridge.lua'));
    await deliverAdaptation(services, line.id, 'admin', { upload, message: answer });
  }
}
