import type Stripe from 'stripe';
import * as z from 'zod/mini';
import { nowInSeconds } from '../clock.ts';
import { required, type Account } from './account.ts';
import { StripeRefusal } from './errors.ts';
import { announce } from './events.ts';
import { expandParams, flag, metadata, unsimulated } from './params.ts';

const LONG_TEXTS = [
  'access_activity_log',
  'cancellation_policy_disclosure',
  'cancellation_rebuttal',
  'duplicate_charge_explanation',
  'product_description',
  'refund_policy_disclosure',
  'refund_refusal_explanation',
  'uncategorized_text',
] as const;
const SHORT_TEXTS = [
  'billing_address',
  'customer_email_address',
  'customer_name',
  'customer_purchase_ip',
  'duplicate_charge_id',
  'service_date',
  'shipping_address',
  'shipping_carrier',
  'shipping_date',
  'shipping_tracking_number',
] as const;
const FILES = [
  'cancellation_policy',
  'customer_communication',
  'customer_signature',
  'duplicate_charge_documentation',
  'receipt',
  'refund_policy',
  'service_documentation',
  'shipping_documentation',
  'uncategorized_file',
] as const;

const MAX_TEXT_LENGTH = 150_000;
const MAX_FILE_BYTES = 4_500_000;

function each<Name extends string, Value>(
  names: readonly Name[],
  value: Value,
): Record<Name, Value> {
  return Object.fromEntries(names.map((name) => [name, value])) as Record<Name, Value>;
}

/** An empty value clears the field. */
const field = (max: number): z.ZodMiniOptional<z.ZodMiniType<string | null>> =>
  z.optional(
    z.pipe(
      z.string().check(z.maxLength(max, `must be at most ${max} characters`)),
      z.transform((value) => value || null),
    ),
  );

export const NO_EVIDENCE: Stripe.Dispute.Evidence = {
  ...each([...LONG_TEXTS, ...SHORT_TEXTS, ...FILES], null),
  appeal: null,
  enhanced_evidence: {},
};

export const updateDisputeParams = z.extend(expandParams, {
  ...unsimulated('intended_submission_method'),
  metadata: z.optional(metadata),
  submit: z.optional(flag),
  evidence: z.optional(
    z.strictObject({
      ...unsimulated('appeal', 'enhanced_evidence'),
      ...each(LONG_TEXTS, field(20_000)),
      ...each([...SHORT_TEXTS, ...FILES], field(5000)),
    }),
  ),
});

function checkEvidence(account: Account, evidence: Stripe.Dispute.Evidence): void {
  const text = [...LONG_TEXTS, ...SHORT_TEXTS].map((name) => evidence[name] ?? '').join('');
  let bytes = 0;
  for (const name of FILES) {
    const id = evidence[name];
    if (typeof id !== 'string') continue;
    const file = account.files.get(id);
    if (!file) {
      const details = { code: 'resource_missing', param: `evidence[${name}]` };
      throw new StripeRefusal(`${name} takes the id of an uploaded file.`, details);
    }
    bytes += file.size;
  }
  if (text.length > MAX_TEXT_LENGTH || bytes > MAX_FILE_BYTES) {
    const message = `Evidence is limited to ${MAX_TEXT_LENGTH} characters and 4.5 MB of files.`;
    throw new StripeRefusal(message, { param: 'evidence' });
  }
}

export function requireAnswerable(account: Account, id: string): Stripe.Dispute {
  const dispute = required(account.disputes, 'dispute', id);
  if (!dispute.status.endsWith('needs_response')) {
    throw new StripeRefusal(`This dispute takes no response; its status is ${dispute.status}.`);
  }
  if (nowInSeconds() > (dispute.evidence_details.due_by ?? Infinity)) {
    throw new StripeRefusal('The time to respond to this dispute has passed.');
  }
  return dispute;
}

/** Evidence goes to the bank, once and for all, unless `submit` is false. */
export function updateDispute(
  account: Account,
  id: string,
  params: z.infer<typeof updateDisputeParams>,
): Stripe.Dispute {
  const submit = params.submit ?? params.evidence !== undefined;
  const before =
    submit || params.evidence
      ? requireAnswerable(account, id)
      : required(account.disputes, 'dispute', id);
  const { appeal, enhanced_evidence } = before.evidence;
  const evidence = { ...before.evidence, ...params.evidence, appeal, enhanced_evidence };
  checkEvidence(account, evidence);

  const dispute: Stripe.Dispute = {
    ...before,
    evidence,
    metadata: { ...before.metadata, ...params.metadata },
    status: submit ? before.status.replace('needs_response', 'under_review') : before.status,
    evidence_details: {
      ...before.evidence_details,
      has_evidence: Object.values(evidence).some((value) => typeof value === 'string'),
      ...(submit && { submission_count: 1, submission_method: 'manual' }),
    },
  };
  account.disputes.put(id, dispute);
  announce(account, 'charge.dispute.updated', dispute);
  return dispute;
}
