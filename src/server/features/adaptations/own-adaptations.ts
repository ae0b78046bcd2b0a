import * as z from 'zod/mini';
import { adaptation, type Adaptation } from '#domain/adaptations/adaptation.ts';
import type { ReplyOf } from '#domain/api/endpoints.ts';
import { toDecimal } from '#domain/money/money.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { type Download, type Downloader, signDownload, storedFile } from '../orders/downloads.ts';
import { findOwnOrder } from '../orders/purchases.ts';
import { closePayments, paymentUnderWay } from '../payments/close-payments.ts';
import { NOT_FOUND, requireAdaptationId, toAdaptation } from './stored-adaptation.ts';

const ownList = z.object({ price: z.nullable(z.int()), adaptations: z.array(adaptation) });

export async function listOwnAdaptations(
  { db }: Services,
  userId: string,
): Promise<ReplyOf<'GET /user/adaptations'>> {
  const { price, adaptations } = await db.ask('list_adaptations', { p_user_id: userId }, ownList);
  return { price: price && toDecimal(price), adaptations: adaptations.map(toAdaptation) };
}

async function findOwn(services: Services, userId: string, id: string): Promise<Adaptation> {
  const { adaptations } = await listOwnAdaptations(services, userId);
  const found = adaptations.find((own) => own.id === id.toLowerCase());
  if (!found) throw new ApiError('not_found', NOT_FOUND);
  return found;
}

/** Its payment is closed at the provider first, which may show that it has just been made. */
export async function dropAdaptation(
  services: Services,
  userId: string,
  id: string,
): Promise<void> {
  const order = await findOwnOrder(
    services,
    userId,
    (await findOwn(services, userId, id)).order_id,
  );
  await closePayments(
    services,
    order.payments.filter(({ status }) => status === 'open'),
  );
  await services.db.run('abandon_order', { p_order_id: order.id });

  const { state } = await findOwn(services, userId, id);
  if (state === 'awaiting_payment') throw paymentUnderWay();
  if (state !== 'dropped') {
    throw new ApiError('order_closed', 'Only a request that is still unpaid can be dropped.');
  }
}

export async function downloadAdaptation(
  services: Services,
  { userId, ip }: Downloader,
  id: string,
): Promise<Download> {
  const args = { p_user_id: userId, p_id: requireAdaptationId(id), p_ip_address: ip };
  const file = await services.db.ask('take_adaptation_download', args, storedFile);
  return signDownload(services, file);
}
