import { checkTotal, minimumIn } from './amounts.ts';
import { notSimulated, StripeRefusal } from './errors.ts';
import type { CreateSessionParams } from './session-params.ts';

const SHORTEST_LIFE_SECONDS = 30 * 60;
const LONGEST_LIFE_SECONDS = 24 * 60 * 60;

const UI_MODES = {
  hosted_page: { needs: 'success_url', refuses: ['return_url'] },
  elements: {
    needs: 'return_url',
    refuses: ['success_url', 'cancel_url', 'custom_text', 'submit_type'],
  },
} as const;

export function checkMode(params: CreateSessionParams): void {
  const { mode, ui_mode = 'hosted_page' } = params;
  if (mode !== 'payment') throw notSimulated(`mode=${mode}`, 'mode');
  if (ui_mode !== 'hosted_page' && ui_mode !== 'elements') {
    throw notSimulated(`ui_mode=${ui_mode}`, 'ui_mode');
  }
  if (params.automatic_tax?.enabled) throw notSimulated('Stripe Tax', 'automatic_tax');
  if (params.customer_creation === 'always') throw notSimulated('Customers', 'customer_creation');
  const { needs, refuses } = UI_MODES[ui_mode];
  const param = refuses.find((name) => params[name]);
  if (param) throw new StripeRefusal(`ui_mode=${ui_mode} takes no ${param}.`, { param });
  if (!params[needs]) {
    const details = { code: 'parameter_missing', param: needs };
    throw new StripeRefusal(`Missing required param: ${needs}.`, details);
  }
}

/** The account has Managed Payments on by default, as some newly opened Stripe accounts do. */
export function checkManagedPayments(params: CreateSessionParams): void {
  if (params.managed_payments?.enabled === false) return;
  const wayOut = 'or pass managed_payments[enabled]=false';
  const untaxed = params.line_items.findIndex((line) => !line.price_data.product_data.tax_code);
  if (untaxed >= 0) {
    throw new StripeRefusal(`Managed Payments needs tax codes: give each product one, ${wayOut}.`, {
      param: `line_items[${untaxed}][price_data][product_data][tax_code]`,
    });
  }
  const param = (
    ['custom_text', 'allowed_payment_method_types', 'excluded_payment_method_types'] as const
  ).find((name) => params[name]);
  if (param) {
    throw new StripeRefusal(`Managed Payments rules out ${param}: remove it, ${wayOut}.`, {
      param,
    });
  }
}

export function checkedPrice(params: CreateSessionParams): { currency: string; total: number } {
  const lines = params.line_items;
  const [currency = '', another] = new Set(
    lines.map((line) => line.price_data.currency.toLowerCase()),
  );
  if (another) {
    throw new StripeRefusal('All lines must use the same currency.', { param: 'line_items' });
  }
  const total = lines.reduce((sum, line) => sum + line.quantity * line.price_data.unit_amount, 0);
  const minimum = minimumIn(currency, 'line_items[0][price_data][currency]');
  // A total of nothing is allowed: such a session collects no payment.
  if (total > 0) checkTotal(total, minimum, currency);
  return { currency, total };
}

export function checkedExpiry(params: CreateSessionParams, created: number): number {
  const expiresAt = params.expires_at ?? created + LONGEST_LIFE_SECONDS;
  const life = expiresAt - created;
  if (life < SHORTEST_LIFE_SECONDS || life > LONGEST_LIFE_SECONDS) {
    throw new StripeRefusal('expires_at must be from 30 minutes to 24 hours after creation.', {
      param: 'expires_at',
    });
  }
  return expiresAt;
}
