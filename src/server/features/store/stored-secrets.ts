import type { SecretName } from '#domain/settings/values.ts';
import type { Services } from '../../platform/services.ts';
import { openSetting, sealSetting } from './sealed-setting.ts';
import type { Settings } from './settings.ts';

type Addresses = Pick<Settings, 'smtp_host' | 'smtp_port' | 'licensing_url'>;

/** The address that a secret is used with, where the seller chooses it. Otherwise empty. */
export function destinationOf(name: SecretName, settings: Addresses): string {
  const { smtp_host, smtp_port, licensing_url } = settings;
  if (name === 'smtp_password') return smtp_host && `${smtp_host.toLowerCase()}:${smtp_port}`;
  return name === 'licensing_key' ? licensing_url : '';
}

/** Sealed in with the secret, so that however the address is changed, the secret cannot follow. */
function labelOf(name: SecretName, settings: Addresses): string {
  return JSON.stringify([name, destinationOf(name, settings)]);
}

export function sealSecret(
  services: Services,
  settings: Addresses,
  name: SecretName,
  value: string,
): string {
  return sealSetting(services, labelOf(name, settings), value);
}

/** Null if it is unset, was sealed with another key, or was typed for another address. */
export function openSecret(
  services: Services,
  settings: Settings,
  name: SecretName,
): string | null {
  return openSetting(services, labelOf(name, settings), settings.secrets[name]);
}
