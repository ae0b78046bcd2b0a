import type { ReactElement } from 'react';
import { type SocialNetwork, socialNetworks } from '#domain/store/store-profile.ts';
import { FormSection } from '../kit/form-section.tsx';
import { PictureField } from './fields/picture-field.tsx';
import { SettingField, SettingSwitch } from './fields/setting-field.tsx';
import { TwoFactorControl } from './two-factor-control.tsx';
import type { SettingsForm } from './use-settings-form.ts';

const NETWORK_NAMES: Record<SocialNetwork, string> = {
  discord: 'Discord',
  youtube: 'YouTube',
  github: 'GitHub',
  x: 'X',
};

export function GeneralTab({ form }: { form: SettingsForm }): ReactElement {
  return (
    <>
      <FormSection title="Store" description="How the store names itself, on pages and in mail.">
        <SettingField form={form} name="store_name" label="Store Name" required />
        <SettingField
          form={form}
          name="description"
          label="Store Description"
          hint="One sentence, for the footer and for search results."
        />
        <SettingField
          form={form}
          name="contact_email"
          type="email"
          label="Contact Email"
          hint="Shown to shoppers. Their messages and replies go here."
        />
      </FormSection>
      <FormSection
        title="Pictures"
        description="Beside the store's name, and on the browser's tab."
      >
        <div className="grid gap-6 md:grid-cols-2">
          <PictureField form={form} name="logo" label="Logo" />
          <PictureField form={form} name="favicon" label="Favicon" />
        </div>
      </FormSection>
      <FormSection title="Social Links" description="Each one that you give appears in the footer.">
        <div className="grid gap-5 sm:grid-cols-2">
          {socialNetworks.map((network) => (
            <SettingField
              key={network}
              form={form}
              name={`social_links.${network}`}
              type="url"
              label={NETWORK_NAMES[network]}
              placeholder="https://"
            />
          ))}
        </div>
      </FormSection>
      <FormSection title="Accounts" description="What a new buyer must do before signing in.">
        <SettingSwitch
          form={form}
          name="require_verification"
          label="Require email verification"
          hint="Without it, anyone can register with an address that is not theirs."
        />
      </FormSection>
      <FormSection
        title="Rebuilds"
        description="Edits rebuild the public pages, and your host bills each rebuild."
      >
        <SettingField
          form={form}
          name="rebuild_cap"
          inputMode="numeric"
          label="Monthly Rebuild Cap"
          hint="Past the cap, shoppers still see current prices, and you can still rebuild by hand."
        />
      </FormSection>
      <FormSection
        title="Two-Factor Sign-In"
        description="An admin can ship code to every customer's server."
      >
        <TwoFactorControl />
      </FormSection>
    </>
  );
}
