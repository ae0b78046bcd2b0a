import type { ReactElement } from 'react';
import { ChoiceField } from '../kit/choice-field.tsx';
import { FormSection } from '../kit/form-section.tsx';
import { CurrencyControl } from '../tax/currency-control.tsx';
import { SecretField } from './fields/secret-field.tsx';
import { FixedBy, SettingField, SettingSwitch } from './fields/setting-field.tsx';
import { TestButton } from './fields/test-button.tsx';
import { fieldId, type SettingsForm } from './use-settings-form.ts';

const WHEN_OFF = 'When off, new checkouts stop. Payments under way, refunds and disputes go on.';

const MODES = [
  { value: 'live', label: 'Live' },
  { value: 'sandbox', label: 'Sandbox' },
];

function WebhookAddress({ provider, url }: { provider: string; url: string }): ReactElement {
  return (
    <p className="rounded-lg bg-raised px-3 py-2 text-sm text-muted">
      Have {provider} send its webhooks to{' '}
      <code className="font-mono text-xs wrap-anywhere text-ink select-all">{url}</code>
    </p>
  );
}

function PayPalMode({ form }: { form: SettingsForm }): ReactElement {
  const saved = form.saved.values.paypal_mode;
  const variable = form.saved.fixedBy.paypal_mode;
  return (
    <ChoiceField
      id={fieldId('paypal_mode')}
      label="Mode"
      choices={MODES}
      value={form.draft.paypal_mode ?? saved}
      onChange={(mode) => form.edit('paypal_mode', mode === saved ? undefined : mode)}
      disabled={variable !== undefined}
      hint={
        variable ? <FixedBy variable={variable} /> : 'Sandbox payments are not real, but deliver.'
      }
    />
  );
}

export function PaymentTab({ form }: { form: SettingsForm }): ReactElement {
  const { webhookUrls } = form.saved;
  return (
    <>
      <FormSection title="Currency" description="Every price is in this one currency.">
        <CurrencyControl />
      </FormSection>
      <FormSection title="Stripe" description="Takes cards, once its keys are saved.">
        <SettingSwitch form={form} name="stripe_enabled" label="Enable Stripe" hint={WHEN_OFF} />
        <SettingField
          form={form}
          name="stripe_publishable_key"
          label="Public Key"
          hint="Starts with pk_. Without it, cards are taken only on Stripe's own page."
        />
        <SecretField
          form={form}
          name="stripe_secret_key"
          label="Secret Key"
          hint="Starts with sk_ or rk_."
        />
        <SecretField
          form={form}
          name="stripe_webhook_secret"
          label="Webhook Signing Secret"
          hint="Starts with whsec_. Stripe shows it when you add the address below."
        />
        <WebhookAddress provider="Stripe" url={webhookUrls.stripe} />
        <TestButton form={form} service="stripe" label="Test Stripe">
          Checks the secret key. Only a real webhook can prove the signing secret.
        </TestButton>
      </FormSection>
      <FormSection title="PayPal" description="Takes PayPal, once its keys are saved.">
        <SettingSwitch form={form} name="paypal_enabled" label="Enable PayPal" hint={WHEN_OFF} />
        <PayPalMode form={form} />
        <SettingField form={form} name="paypal_client_id" label="Client ID" />
        <SecretField form={form} name="paypal_client_secret" label="Client Secret" />
        <SettingField
          form={form}
          name="paypal_webhook_id"
          label="Webhook ID"
          hint="PayPal shows it when you add the address below."
        />
        <WebhookAddress provider="PayPal" url={webhookUrls.paypal} />
        <TestButton form={form} service="paypal" label="Test PayPal">
          Checks the client ID and secret. Only a real webhook can prove the webhook ID.
        </TestButton>
      </FormSection>
    </>
  );
}
