import * as z from 'zod/mini';
import type { VatNumber } from '#domain/tax/vat-number.ts';
import { ApiError } from '../../platform/api-error.ts';

export const vatCheck = z.object({
  valid: z.boolean(),
  requestDate: z.string(),
  name: z.nullish(z.string()),
  address: z.nullish(z.string()),
});

export type VatCheck = z.output<typeof vatCheck>;

/** Asks the EU's register. It reports a country's outage with status 200, and no verdict. */
export async function checkVatNumber(
  apiUrl: string,
  { prefix, text }: VatNumber,
): Promise<VatCheck> {
  try {
    const response = await fetch(`${apiUrl}/check-vat-number`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ countryCode: prefix, vatNumber: text.slice(prefix.length) }),
      signal: AbortSignal.timeout(8000),
    });
    return vatCheck.parse(await response.json());
  } catch (cause) {
    const message =
      "The EU's VAT register is not answering. Try again shortly, or leave the number out.";
    throw new ApiError('provider_error', message, {
      cause,
      fields: { 'billingInfo.vatNumber': message },
    });
  }
}
