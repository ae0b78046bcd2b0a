import * as z from 'zod/mini';
import { orderNumber } from '#domain/orders/order-number.ts';
import { truncate } from '#domain/text/truncate.ts';
import { ApiError } from '../../platform/api-error.ts';
import { requireUuid } from '../../platform/http/validate.ts';
import type { Services } from '../../platform/services.ts';
import { provider } from '../payments/providers.ts';
import { evidenceRecords, type EvidenceRecords, evidenceText } from './evidence-text.ts';

const NOT_FOUND = 'Dispute not found';
/** Stripe's limit on one field. The PDF has the whole text. */
const MAX_FIELD_LENGTH = 20_000;

async function gather({ db }: Services, id: string): Promise<EvidenceRecords> {
  const records = await db.ask(
    'dispute_evidence',
    { p_id: requireUuid(id, NOT_FOUND) },
    z.nullable(evidenceRecords),
  );
  if (!records) throw new ApiError('not_found', NOT_FOUND);
  return records;
}

async function print({ config }: Services, records: EvidenceRecords): Promise<Uint8Array> {
  const { renderPdf } = await import('../../platform/files/pdf.ts');
  const whole = (text: string) => [{ text, width: 100 }];
  const title = `Evidence for dispute ${records.dispute.provider_ref}`;
  return renderPdf(title, [
    { cells: whole(title), size: 14, bold: true },
    { cells: whole(`${records.settings.store_name}, ${config.siteUrl}`) },
    ...Object.entries(evidenceText(records, config.siteUrl)).flatMap(([heading, text]) => [
      { cells: whole(heading), bold: true, spaceAbove: 6, ruleAbove: true },
      { cells: whole(text) },
    ]),
  ]);
}

export async function evidencePdf(
  services: Services,
  id: string,
): Promise<{ fileName: string; pdf: Uint8Array }> {
  const records = await gather(services, id);
  return {
    fileName: `evidence-${orderNumber(records.order.id)}.pdf`,
    pdf: await print(services, records),
  };
}

/** Returns false if the provider takes no staged evidence, or the dispute is over. */
export async function stageEvidence(services: Services, id: string): Promise<boolean> {
  const records = await gather(services, id);
  const { dispute, order } = records;
  const gateway = await provider(services, dispute.provider);
  if (!gateway.stageEvidence || dispute.status !== 'open') return false;

  const text = evidenceText(records, services.config.siteUrl);
  await gateway.stageEvidence(dispute.provider_ref, {
    pdf: await print(services, records),
    email: order.billing_email,
    name: order.billing_name,
    ip: order.ip_address,
    products: `Downloadable software: ${order.items.map(({ name }) => name).join(', ')}`,
    activityLog: truncate(text.Downloads, MAX_FIELD_LENGTH),
    refundPolicy: `${text['Accepted terms']}\n${text['Consent to immediate delivery']}`,
  });
  await services.db.run('note_evidence_staged', { p_id: id });
  return true;
}
