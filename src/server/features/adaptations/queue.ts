import * as z from 'zod/mini';
import {
  type AdaptationQueue,
  adminAdaptation,
  type AdminAdaptation,
} from '#domain/adaptations/adaptation.ts';
import type { ReplyOf } from '#domain/api/endpoints.ts';
import { type Page, paginate } from '#domain/api/paging.ts';
import type { Services } from '../../platform/services.ts';
import { begunRefund, sendBegunRefund } from '../refunds/decide-refund.ts';
import { acceptUpload } from '../uploads/accept-upload.ts';
import { requireAdaptationId, toAdaptation } from './stored-adaptation.ts';

const queuePage = z.object({ total: z.int(), adaptations: z.array(adminAdaptation) });

export async function listQueue(
  { db }: Services,
  queue: AdaptationQueue,
  page: Page,
): Promise<ReplyOf<'GET /admin/adaptations'>> {
  const args = { p_queue: queue, p_offset: page.offset, p_limit: page.limit };
  const { total, adaptations } = await db.ask('page_adaptations', args, queuePage);
  return { adaptations: adaptations.map(toAdaptation), pagination: paginate(page, total) };
}

export async function deliverAdaptation(
  services: Services,
  id: string,
  actor: string,
  { upload, message = '' }: { upload: string; message?: string | undefined },
): Promise<AdminAdaptation> {
  const p_id = requireAdaptationId(id);
  await acceptUpload(services, upload, 'script');
  const args = { p_id, p_upload_id: upload, p_message: message, p_actor: actor };
  return toAdaptation(await services.db.ask('deliver_adaptation', args, adminAdaptation));
}

export async function declineAdaptation(
  services: Services,
  id: string,
  actor: string,
  reason: string,
): Promise<{ data: AdminAdaptation; message: string }> {
  const { db } = services;
  const p_id = requireAdaptationId(id);
  const args = { p_id, p_reason: reason, p_actor: actor };
  const refund = await db.ask('decline_adaptation', args, z.nullable(begunRefund));
  const outcome = refund && (await sendBegunRefund(services, refund));
  return {
    data: toAdaptation(await db.ask('admin_adaptation_json', { p_id }, adminAdaptation)),
    message: `The request has been declined. ${outcome?.message ?? 'There was nothing to refund.'}`,
  };
}
