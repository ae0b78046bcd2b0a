import type { SettingsView } from '#domain/settings/endpoints.ts';
import type { SecretName, SettingsChange, SettingValues } from '#domain/settings/values.ts';
import { type SocialNetwork, socialNetworks } from '#domain/store/store-profile.ts';

type Values = Omit<SettingValues, 'social_links'>;

export type SwitchName = {
  [Name in keyof Values]: Values[Name] extends boolean ? Name : never;
}[keyof Values];
export type TextName = Exclude<keyof Values, SwitchName> | `social_links.${SocialNetwork}`;
type UploadName = 'logo_upload' | 'favicon_upload';

/** As the API names it in a refusal. */
export type FieldName = SwitchName | TextName | UploadName | `secrets.${SecretName}`;

/** The fields that differ from what is saved. An empty secret is one to be removed. */
export type Draft = Partial<
  Record<SwitchName, boolean> & Record<Exclude<FieldName, SwitchName>, string>
>;

export function savedText({ values }: SettingsView, name: TextName): string {
  const network = socialNetworks.find((each) => name === `social_links.${each}`);
  return network ? (values.social_links[network] ?? '') : String(values[name as keyof Values]);
}

/** What is no number is sent as null, which the API refuses in the field's own words. */
const toNumber = (typed: string) => (/^\d+$/.test(typed.trim()) ? Number(typed) : NaN);

/** Names only what changed, so that another admin's edits to other fields survive. */
export function toChange(draft: Draft, saved: SettingsView): SettingsChange {
  const change: Record<string, unknown> = {};
  const secrets: Record<string, unknown> = {};
  const links: Record<string, unknown> = { ...saved.values.social_links };
  for (const [name, value] of Object.entries(draft)) {
    const [group, member = ''] = name.split('.');
    if (group === 'secrets') change.secrets = Object.assign(secrets, { [member]: value });
    else if (group === 'social_links') change[group] = Object.assign(links, { [member]: value });
    else if (name === 'smtp_port' || name === 'rebuild_cap') change[name] = toNumber(String(value));
    else change[name] = value;
  }
  return change;
}
