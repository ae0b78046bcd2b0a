import * as z from 'zod/mini';
import { adaptationSettings, type AdaptationSettings } from '#domain/adaptations/adaptation.ts';
import {
  type Cents,
  type Currency,
  formatMoney,
  isBelowMinimum,
  MINIMUM_ORDER_CENTS,
  toDecimal,
} from '#domain/money/money.ts';
import { parseAmount } from '#domain/money/parse-amount.ts';
import { fieldError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';

interface Change {
  is_enabled: boolean;
  price: string | number;
  currency: Currency;
}

function toSettings(stored: AdaptationSettings): AdaptationSettings {
  return { ...stored, price: toDecimal(stored.price) };
}

/** Null while none is offered. */
export function readAdaptationPrice({ db }: Services): Promise<Cents | null> {
  return db.ask('adaptation_price', {}, z.nullable(z.int()));
}

export async function readAdaptationSettings({ db }: Services): Promise<AdaptationSettings> {
  return toSettings(await db.ask('read_adaptation_settings', {}, adaptationSettings));
}

export async function saveAdaptationSettings(
  { db }: Services,
  { is_enabled, price, currency }: Change,
): Promise<AdaptationSettings> {
  const cents = parseAmount(price);
  if (cents === null) throw fieldError('price', 'Please enter a valid price');
  if (isBelowMinimum(cents)) {
    const minimum = formatMoney(MINIMUM_ORDER_CENTS, currency);
    throw fieldError('price', `The price must be 0, or at least the minimum order of ${minimum}`);
  }
  const args = { p_is_enabled: is_enabled, p_price: cents, p_currency: currency };
  return toSettings(await db.ask('save_adaptation_settings', args, adaptationSettings));
}
