import * as z from 'zod/mini';
import type { User } from '#domain/accounts/user.ts';
import { ApiError } from '../../platform/api-error.ts';
import { requireUuid } from '../../platform/http/validate.ts';
import type { Services } from '../../platform/services.ts';
import { invoiceRows, invoiceTitle, storedInvoice } from './invoice-layout.ts';

const NOT_FOUND = 'Invoice not found';

export async function invoicePdf(
  { db }: Services,
  reader: User,
  id: string,
): Promise<{ fileName: string; pdf: Uint8Array }> {
  const args = {
    p_id: requireUuid(id, NOT_FOUND),
    ...(reader.role !== 'admin' && { p_user_id: reader.id }),
  };
  const invoice = await db.ask('read_invoice', args, z.nullable(storedInvoice));
  if (!invoice) throw new ApiError('not_found', NOT_FOUND);
  const { renderPdf } = await import('../../platform/files/pdf.ts');
  return {
    fileName: `${invoice.number}.pdf`,
    pdf: await renderPdf(invoiceTitle(invoice), invoiceRows(invoice)),
  };
}
