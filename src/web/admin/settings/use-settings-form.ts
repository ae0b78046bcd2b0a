import { useState } from 'react';
import type { SettingsView } from '#domain/settings/endpoints.ts';
import { ApiFailure, messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { useWrite } from '../kit/use-write.ts';
import { type Uploads, useUploads } from '../uploads/use-uploads.ts';
import { type Draft, type FieldName, toChange } from './draft.ts';

/** The fields join their form by this id, since a tab also holds controls with forms of their own. */
export const FORM_ID = 'settings-form';

const UPLOAD_FIELDS = ['logo_upload', 'favicon_upload'] as const;

export interface SettingsForm {
  saved: SettingsView;
  draft: Draft;
  errors: Partial<Record<string, string>>;
  /** Why the last save failed, if no field is to blame. */
  failure: string | null;
  uploads: Uploads;
  isDirty: boolean;
  isSaving: boolean;
  /** Undefined goes back to what is saved. */
  edit: <Name extends FieldName>(name: Name, value: Draft[Name]) => void;
  reset: () => void;
  /** Resolves to whether it worked. */
  save: () => Promise<boolean>;
}

export function useSettingsForm(saved: SettingsView): SettingsForm {
  const [draft, setDraft] = useState<Draft>({});
  const [errors, setErrors] = useState<SettingsForm['errors']>({});
  const [failure, setFailure] = useState<string | null>(null);
  const uploads = useUploads();

  const write = useWrite(async () => {
    const body = toChange(draft, saved);
    const arrived = await uploads.finish();
    for (const name of UPLOAD_FIELDS) {
      const chosen = draft[name];
      body[name] = chosen && arrived.get(chosen);
      if (chosen && !body[name]) {
        const message = 'The picture did not upload. Retry it, or remove it.';
        throw new ApiFailure({ code: 'network', status: 0, message, fields: { [name]: message } });
      }
    }
    return api('PUT /admin/settings', { body });
  });

  /** Drops the edits that were sent or given up, and keeps any that have been typed since. */
  function forget(edits: Draft): void {
    for (const name of UPLOAD_FIELDS) if (edits[name]) uploads.discard(edits[name]);
    setDraft((current) =>
      Object.fromEntries(
        Object.entries(current).filter(([name, value]) => edits[name as FieldName] !== value),
      ),
    );
    setErrors({});
    setFailure(null);
  }

  return {
    saved,
    draft,
    errors,
    failure,
    uploads,
    isDirty: Object.keys(draft).length > 0,
    isSaving: write.isPending,
    edit(name, value) {
      setDraft((current) =>
        Object.fromEntries(
          Object.entries<string | boolean | undefined>({ ...current, [name]: value }).filter(
            ([, kept]) => kept !== undefined,
          ),
        ),
      );
      setErrors((current) => ({ ...current, [name]: undefined }));
    },
    reset: () => forget(draft),
    async save() {
      try {
        await write.mutateAsync();
        forget(draft);
        return true;
      } catch (error) {
        const fields = error instanceof ApiFailure ? error.fields : {};
        const hasCulprit = Object.keys(fields).length > 0;
        setErrors(fields);
        setFailure(hasCulprit ? null : messageOf(error, 'Failed to save the settings'));
        return false;
      }
    },
  };
}

export const fieldId = (name: string): string => `setting-${name}`;
