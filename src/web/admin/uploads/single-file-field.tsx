import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { UploadKind } from '#domain/uploads/upload-kinds.ts';
import { IconButton } from '../kit/icon-button.tsx';
import { DropZone } from './drop-zone.tsx';
import { FileRow } from './file-row.tsx';
import { UploadStatus } from './upload-status.tsx';
import type { Uploads } from './use-uploads.ts';

interface SingleFileFieldProps {
  id: string;
  value: string;
  error: string | undefined;
  onChange: (value: string) => void;
  label: string;
  hint: string;
  kind: UploadKind;
  uploads: Uploads;
  figure: ReactNode;
  /** The value to go back to when the new file is removed. */
  savedValue: string;
  /** Shown while no new file is chosen. */
  children?: ReactNode;
}

export function SingleFileField(props: SingleFileFieldProps): ReactElement {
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
