import { readChoice } from '../kit/search-params.ts';

export const SETTINGS_TABS = [
  { value: 'general', label: 'General' },
  { value: 'payment', label: 'Payment' },
  { value: 'email', label: 'Email' },
  { value: 'integration', label: 'Integration' },
] as const;

export type SettingsTab = (typeof SETTINGS_TABS)[number]['value'];

export function readSettingsSearch(search: Record<string, unknown>): { tab?: SettingsTab } {
  return { tab: readChoice(search.tab, SETTINGS_TABS) };
}

export function tabOf(field: string): SettingsTab {
  if (/stripe_|paypal_/.test(field)) return 'payment';
  if (/smtp_|mail_from/.test(field)) return 'email';
  return /licensing_|chat_/.test(field) ? 'integration' : 'general';
}
