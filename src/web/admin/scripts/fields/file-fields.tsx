import { FileArchive, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Picture } from '#web/ui/picture.tsx';
import { IconButton } from '../../kit/icon-button.tsx';
import { SaveFileButton } from '../../kit/save-file-button.tsx';
import { downloadScriptFile } from '../../releases/download-file.ts';
import { FileRow } from '../../uploads/file-row.tsx';
import { formatSize } from '#web/ui/format-size.ts';
import { SingleFileField } from '../../uploads/single-file-field.tsx';
import type { ScriptForm } from '../form/use-script-form.ts';
import { ReleaseFields } from './release-fields.tsx';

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
                save={() => downloadScriptFile(base.id)}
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
      <ReleaseFields form={form} />
    </>
  );
}
