import type { ReactElement } from 'react';
import { ProgressBar } from '#web/ui/progress-bar.tsx';
import { formatSize } from '#web/ui/format-size.ts';
import type { Upload } from './use-uploads.ts';

interface UploadStatusProps {
  upload: Upload;
  onRetry: () => void;
}

export function UploadStatus({ upload, onRetry }: UploadStatusProps): ReactElement {
  const { file, state, percent, error } = upload;
  if (state === 'sending') return <ProgressBar label={`Uploading ${file.name}`} value={percent} />;

  return (
    <>
      <p className="truncate text-sm font-medium">{file.name}</p>
      {state === 'sent' ? (
        <p role="status" className="text-xs text-muted">
          Uploaded, {formatSize(file.size)}
        </p>
      ) : (
        <p role="alert" className="text-xs text-danger">
          {error}{' '}
          <button type="button" onClick={onRetry} className="inline-link">
            Retry
          </button>
        </p>
      )}
    </>
  );
}
