/** What the seller is told of each thing that needs a look. */
export const alertTexts = {
  payment_mismatch:
    "A payment's amount or currency does not match its order. Nothing was delivered: refund it at the provider.",
  bad_signature:
    'A webhook came with a wrong signature, and was refused. If this repeats, check the webhook secret.',
  foreign_payment: "Someone tried to claim another buyer's payment, and was refused.",
  paid_twice: 'A buyer paid twice for the same script. The second payment is being refunded.',
  refund_failed: 'A refund failed, so the buyer has not got the money.',
  unreadable_returns:
    "The order is delivered, but the provider would not list its refunds and disputes. If this stays, check the key's permissions.",
  unassigned_refund:
    'A partial refund made at the provider matches no single script, so every licence stays.',
  coupon_overused:
    'A payment arrived after its checkout was closed, and took a coupon past its limit. The order is delivered.',
  discord_refused:
    'Discord refused the bot, so buyers are missing roles. Test the connection on the Discord screen.',
} as const;

export type AlertKind = keyof typeof alertTexts;

export const alertKinds = Object.keys(alertTexts) as [AlertKind, ...AlertKind[]];
