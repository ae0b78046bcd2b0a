import type { ReactElement } from 'react';
import { FormSection } from '../kit/form-section.tsx';
import { SecretField } from './fields/secret-field.tsx';
import { SettingField } from './fields/setting-field.tsx';
import { TestButton } from './fields/test-button.tsx';
import type { SettingsForm } from './use-settings-form.ts';

export function EmailTab({ form }: { form: SettingsForm }): ReactElement {
  return (
    <>
      <FormSection title="Sender" description="Who receipts and account links come from.">
        <div className="grid gap-5 sm:grid-cols-2">
          <SettingField
            form={form}
            name="mail_from"
            type="email"
            label="From Email"
            hint="One that your mail server may send as."
          />
          <SettingField
            form={form}
            name="mail_from_name"
            label="From Name"
            hint="Empty means the store's name."
          />
        </div>
      </FormSection>
      <FormSection
        title="Mail Server"
        description="Mail that cannot be sent waits, and is tried again for about three days."
      >
        <div className="grid gap-5 sm:grid-cols-2">
          <SettingField form={form} name="smtp_host" label="SMTP Host" />
          <SettingField
            form={form}
            name="smtp_port"
            inputMode="numeric"
            label="SMTP Port"
            hint="Usually 587 or 465. Both are encrypted."
          />
          <SettingField form={form} name="smtp_user" label="SMTP Username" />
          <SecretField form={form} name="smtp_password" label="SMTP Password" />
        </div>
        <TestButton form={form} service="mail" label="Send Test Email">
          Sends a message to your own address.
        </TestButton>
      </FormSection>
    </>
  );
}
