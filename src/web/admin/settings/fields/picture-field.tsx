import { X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { pictureProblem } from '#domain/settings/picture-address.ts';
import { IconButton } from '../../kit/icon-button.tsx';
import { DropZone } from '../../uploads/drop-zone.tsx';
import { FileRow } from '../../uploads/file-row.tsx';
import { UploadStatus } from '../../uploads/upload-status.tsx';
import { fieldId, type SettingsForm } from '../use-settings-form.ts';
import { SettingField } from './setting-field.tsx';

interface PictureFieldProps {
  form: SettingsForm;
  name: 'logo' | 'favicon';
  label: string;
}

export function PictureField({ form, name, label }: PictureFieldProps): ReactElement {
  const { saved, draft, uploads } = form;
  const [urlName, uploadName] = [`${name}_url`, `${name}_upload`] as const;
  const chosen = draft[uploadName] ?? '';
  const upload = uploads.get(chosen);
  const current = saved.values[urlName];
  const [broken, setBroken] = useState<string>();
  const [refusal, setRefusal] = useState<string | null>(null);

  function choose(next: string | undefined): void {
    uploads.discard(chosen);
    form.edit(uploadName, next);
    form.edit(urlName, undefined);
  }

  const problemNow = () => pictureProblem(draft[urlName]?.trim() ?? '', saved.pictureOrigins);
  const canShow = current !== '' && !pictureProblem(current, saved.pictureOrigins);
  const isBroken = current !== '' && (!canShow || broken === current);

  return (
    <div className="min-w-0 space-y-4">
      <DropZone
        id={fieldId(uploadName)}
        label={label}
        hint="A square PNG, JPEG, GIF, WebP or AVIF"
        kind="image"
        error={form.errors[uploadName]}
        onFiles={([file]) => choose(uploads.start('image', file))}
      >
        {upload ? (
          <FileRow
            figure={<img src={chosen} alt="" className="size-8 object-contain" />}
            action={
              <IconButton
                icon={X}
                label={`Remove ${upload.file.name}`}
                onClick={() => choose(undefined)}
              />
            }
          >
            <UploadStatus upload={upload} onRetry={() => uploads.retry(chosen)} />
          </FileRow>
        ) : (
          <FileRow
            figure={
              !isBroken && (
                <img
                  src={current || '/favicon.svg'}
                  alt=""
                  onError={() => setBroken(current)}
                  className="size-8 object-contain"
                />
              )
            }
          >
            <p className={isBroken ? 'text-sm text-danger' : 'text-sm text-muted'}>
              {isBroken
                ? 'No picture loads from the saved URL.'
                : `${current ? 'Current' : 'Default'} ${name}`}
            </p>
          </FileRow>
        )}
      </DropZone>
      {!upload && (
        <SettingField
          form={form}
          name={urlName}
          label={`${label} URL`}
          inputMode="url"
          hint="On this store or in its storage. Empty means the default."
          onBlur={() => setRefusal(problemNow())}
          error={(refusal && problemNow()) ?? undefined}
        />
      )}
    </div>
  );
}
