import { FileArchive, Trash2, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { UploadKind } from '#domain/uploads/upload-kinds.ts';
import { api } from '#web/api/client.ts';
import { Picture } from '#web/ui/picture.tsx';
import { IconButton } from '../../kit/icon-button.tsx';
import { SaveFileButton } from '../../kit/save-file-button.tsx';
import { DropZone } from '../../uploads/drop-zone.tsx';
import { FileRow } from '../../uploads/file-row.tsx';
import { formatSize } from '../../uploads/format-size.ts';
import { UploadStatus } from '../../uploads/upload-status.tsx';
import type { Uploads } from '../../uploads/use-uploads.ts';
import type { Field, ScriptForm } from '../form/use-script-form.ts';

interface SingleFileFieldProps extends Field<string> {
  label: string;
  hint: string;
  kind: UploadKind;
  uploads: Uploads;
  figure: ReactNode;
  /** The value to go back to when the new file is removed. */
  savedValue: string;
  /** Shown while no new file is chosen. */
  children: ReactNode;
}

function SingleFileField(props: SingleFileFieldProps): ReactElement {
  const { value, onChange, uploads, figure, savedValue, children, ...zone } = props;
  const upload = uploads.get(value);

  function replaceWith(next: string): void {
    uploads.discard(value);
    onChange(next);
  }

  return (
    <DropZone {...zone} onFiles={([file]) => replaceWith(uploads.start(zone.kind, file))}>
      {upload ? (
        <FileRow
          figure={figure}
          action={
            <IconButton
              icon={X}
              label={`${upload.state === 'sending' ? 'Cancel uploading' : 'Remove'} ${upload.file.name}`}
              onClick={() => replaceWith(savedValue)}
            />
          }
        >
          <UploadStatus upload={upload} onRetry={() => uploads.retry(value)} />
        </FileRow>
      ) : (
        children
      )}
    </DropZone>
  );
}

/** A tab of its own, since leaving this one would raise the warning about unsaved changes. */
async function downloadCurrentFile(id: string): Promise<void> {
  const { url } = await api('GET /admin/scripts/{id}/file', { params: { id } });
  const tab = window.open(url, '_blank');
  if (tab) tab.opener = null;
  else location.assign(url);
}

export function FileFields({ form }: { form: ScriptForm }): ReactElement {
  const { base, uploads } = form;
  const thumbnail = form.field('thumbnail');
  const picture = <Picture src={thumbnail.value} alt="" sizes="80px" className="w-full" />;
  const archive = <FileArchive className="size-5" />;

  return (
    <>
      <SingleFileField
        label="Thumbnail Image"
        hint="PNG, JPG, GIF up to 10MB. Cards show it at 16:9, such as 1600x900."
        kind="image"
        uploads={uploads}
        figure={picture}
        savedValue={base?.thumbnail_url ?? ''}
        {...thumbnail}
      >
        {thumbnail.value && (
          <FileRow
            figure={picture}
            action={
              <IconButton
                icon={Trash2}
                label="Delete thumbnail"
                danger
                onClick={() => thumbnail.onChange('')}
              />
            }
          >
            <p className="text-sm font-medium">Current thumbnail</p>
          </FileRow>
        )}
      </SingleFileField>
      <SingleFileField
        label="Script File"
        hint="ZIP, RAR up to 100MB. A single Lua or JS file works too."
        kind="script"
        uploads={uploads}
        figure={archive}
        savedValue=""
        {...form.field('script')}
      >
        {base?.documentation_url && (
          <FileRow
            figure={archive}
            action={
              <SaveFileButton
                size="sm"
                aria-label="Download the current file"
                save={() => downloadCurrentFile(base.id)}
              >
                <span className="max-sm:hidden">Download</span>
              </SaveFileButton>
            }
          >
            <p className="text-sm font-medium">Current script file available</p>
            <p className="truncate text-xs text-muted">
              {base.file_name}, {formatSize(base.file_size ?? 0)}
            </p>
          </FileRow>
        )}
      </SingleFileField>
    </>
  );
}
