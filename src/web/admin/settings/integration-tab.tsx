import type { ReactElement } from 'react';
import { FormSection } from '../kit/form-section.tsx';
import { SecretField } from './fields/secret-field.tsx';
import { SettingField, SettingSwitch } from './fields/setting-field.tsx';
import { TestButton } from './fields/test-button.tsx';
import type { SettingsForm } from './use-settings-form.ts';

export function IntegrationTab({ form }: { form: SettingsForm }): ReactElement {
  return (
    <>
      <FormSection
        title="Licensing Service"
        description="Your own service gets a signed call at each grant, suspension and revocation."
      >
        <SettingSwitch
          form={form}
          name="licensing_enabled"
          label="Enable licensing service"
          hint="It is not told of what happened while this was off."
        />
        <SettingField
          form={form}
          name="licensing_url"
          type="url"
          label="API URL"
          placeholder="https://"
        />
        <SecretField
          form={form}
          name="licensing_key"
          label="API Key"
          hint="A long random text that both sides know. It signs each call, and is never sent."
        />
        <TestButton form={form} service="licensing" label="Test Licensing Service">
          Sends one signed call of the type “test”.
        </TestButton>
      </FormSection>
      <FormSection
        title="Chat Webhook"
        description="Posts sales, refund requests and disputes to a Discord channel."
      >
        <SecretField
          form={form}
          name="chat_webhook_url"
          label="Discord Webhook URL"
          hint="In Discord: Edit Channel, Integrations, Webhooks. Choose a private channel."
        />
        <TestButton form={form} service="chat" label="Send Test Message">
          Posts a message to the channel.
        </TestButton>
      </FormSection>
      <FormSection
        title="Release Channel"
        description="Posts each new release where your customers can read it."
      >
        <SecretField
          form={form}
          name="release_webhook_url"
          label="Release Webhook"
          hint="A Discord webhook's URL. Nothing about buyers is posted there."
        />
        <TestButton form={form} service="release_chat" label="Test Release Channel">
          Posts a message that everyone in the channel will see.
        </TestButton>
      </FormSection>
    </>
  );
}
