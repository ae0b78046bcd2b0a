import type Stripe from 'stripe';
import { nowInSeconds } from '../clock.ts';
import { newId } from './account.ts';
import type { Payer } from './cards.ts';
import { intentData } from './payment-objects.ts';

function cardDetails({ card, expiry }: Payer): Stripe.Charge.PaymentMethodDetails.Card {
  const { brand = 'visa', country = 'US', last4 } = card;
  return {
    amount_authorized: null,
    authorization_code: null,
    brand,
    checks: { address_line1_check: null, address_postal_code_check: null, cvc_check: 'pass' },
    country,
    electronic_commerce_indicator: null,
    exp_month: expiry.month,
    exp_year: expiry.year,
    funding: 'credit',
    installments: null,
    last4,
    mandate: null,
    network: brand,
    network_transaction_id: null,
    regulated_status: 'unregulated',
    three_d_secure: null,
    transaction_link_id: null,
    wallet: null,
  };
}

export function buyerDetails(payer: Payer): Stripe.Checkout.Session.CustomerDetails {
  const { country, email, name } = payer;
  return {
    address: { city: null, country, line1: null, line2: null, postal_code: null, state: null },
    business_name: null,
    email,
    individual_name: null,
    name,
    phone: null,
    tax_exempt: 'none',
    tax_ids: [],
  };
}

export function newPendingCharge(intent: Stripe.PaymentIntent, payer: Payer): Stripe.Charge {
  const { address, email, name, phone } = buyerDetails(payer);
  return {
    id: newId('ch'),
    object: 'charge',
    ...intentData(intent),
    amount: intent.amount,
    amount_captured: 0,
    amount_refunded: 0,
    application: null,
    application_fee: null,
    application_fee_amount: null,
    balance_transaction: null,
    billing_details: { address, email, name, phone, tax_id: null },
    calculated_statement_descriptor: null,
    captured: false,
    created: nowInSeconds(),
    currency: intent.currency,
    customer: null,
    disputed: false,
    failure_balance_transaction: null,
    failure_code: null,
    failure_message: null,
    fraud_details: {},
    livemode: false,
    on_behalf_of: null,
    outcome: null,
    paid: false,
    payment_intent: intent.id,
    payment_method: newId('pm'),
    payment_method_details: { type: 'card', card: cardDetails(payer) },
    receipt_number: null,
    receipt_url: null,
    refunded: false,
    review: null,
    shipping: null,
    source: null,
    source_transfer: null,
    statement_descriptor: null,
    status: 'pending',
    transfer_data: null,
    transfer_group: null,
  };
}
