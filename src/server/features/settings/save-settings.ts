import { secretName, type SettingsChange } from '#domain/settings/values.ts';
import { ApiError, fieldError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { readSettings, type Settings, storedSettings } from '../store/settings.ts';
import { sealSecret } from '../store/stored-secrets.ts';
import { acceptUpload } from '../uploads/accept-upload.ts';
import { requireSoundEdit } from './change-rules.ts';

/** Null for each secret that is removed. */
function sealAll(
  services: Services,
  settings: Settings,
  typed: SettingsChange['secrets'] = {},
): Record<string, string | null> {
  return Object.fromEntries(
    secretName.options.flatMap((name) => {
      const value = typed[name];
      if (value === undefined) return [];
      return [[name, value === '' ? null : sealSecret(services, settings, name, value)]];
    }),
  );
}

async function pictureUrl(services: Services, field: string, upload: string): Promise<string> {
  try {
    return services.storage.publicUrl(await acceptUpload(services, upload, 'image'));
  } catch (error) {
    throw error instanceof ApiError ? fieldError(field, error.message, error.code) : error;
  }
}

export async function saveSettings(services: Services, change: SettingsChange): Promise<Settings> {
  const { secrets, logo_upload, favicon_upload, ...values } = change;
  const before = await readSettings(services);
  const edited = { ...before, ...values };
  const sealed = sealAll(services, edited, secrets);
  const after = { ...edited, secrets: { ...before.secrets, ...sealed } };
  requireSoundEdit(services.config, { change, before, after });

  if (logo_upload) values.logo_url = await pictureUrl(services, 'logo_upload', logo_upload);
  if (favicon_upload) {
    values.favicon_url = await pictureUrl(services, 'favicon_upload', favicon_upload);
  }
  values.social_links &&= Object.fromEntries(
    Object.entries(values.social_links).filter(([, link]) => link !== ''),
  );

  const p_uploads = [logo_upload, favicon_upload].filter((id) => id !== undefined);
  const args = { p_values: values, p_secrets: sealed, p_uploads };
  return services.db.ask('save_settings', args, storedSettings);
}
