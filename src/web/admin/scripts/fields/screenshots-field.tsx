import { ArrowLeft, ArrowRight, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { MAX_SCREENSHOTS } from '#domain/catalogue/script-input.ts';
import { classNames } from '#web/ui/class-names.ts';
import { Picture } from '#web/ui/picture.tsx';
import { IconButton } from '../../kit/icon-button.tsx';
import { DropZone } from '../../uploads/drop-zone.tsx';
import { UploadStatus } from '../../uploads/upload-status.tsx';
import type { Uploads } from '../../uploads/use-uploads.ts';
import type { Field } from '../form/use-script-form.ts';

export function ScreenshotsField(props: Field<string[]> & { uploads: Uploads }): ReactElement {
  const { id, value: urls, error, onChange, uploads } = props;
  const [dragged, setDragged] = useState<string | null>(null);

  function move(url: string, index: number): void {
    if (index < 0 || index >= urls.length) return;
    onChange(urls.filter((other) => other !== url).toSpliced(index, 0, url));
  }

  function remove(url: string): void {
    uploads.discard(url);
    onChange(urls.filter((other) => other !== url));
  }

  function drawScreenshot(url: string, index: number): ReactElement {
    const upload = uploads.get(url);
    const name = `screenshot ${index + 1}`;
    return (
      <li
        key={url}
        draggable
        onDragStart={() => setDragged(url)}
        onDragEnd={() => setDragged(null)}
        onDragOver={(event) => {
          if (dragged) event.preventDefault();
        }}
        onDrop={(event) => {
          event.preventDefault();
          if (dragged) move(dragged, index);
        }}
        className={classNames(
          'min-w-0 cursor-grab overflow-hidden rounded-lg border',
          url === dragged && 'opacity-50',
        )}
      >
        <Picture src={url} alt={`Screenshot ${index + 1}`} sizes="240px" />
        <div className="flex p-1">
          <IconButton
            icon={ArrowLeft}
            label={`Move ${name} earlier`}
            aria-disabled={index === 0}
            onClick={() => move(url, index - 1)}
          />
          <IconButton
            icon={ArrowRight}
            label={`Move ${name} later`}
            aria-disabled={index === urls.length - 1}
            onClick={() => move(url, index + 1)}
          />
          <IconButton
            icon={Trash2}
            label={`Delete ${name}`}
            danger
            onClick={() => remove(url)}
            className="ml-auto"
          />
        </div>
        {upload && (
          <div className="px-3 pb-2">
            <UploadStatus upload={upload} onRetry={() => uploads.retry(url)} />
          </div>
        )}
      </li>
    );
  }

  return (
    <DropZone
      id={id}
      label="Screenshots (optional)"
      hint={`PNG, JPG, GIF up to 10MB each, and at most ${MAX_SCREENSHOTS}.`}
      kind="image"
      room={MAX_SCREENSHOTS - urls.length}
      error={error}
      onFiles={(files) => onChange([...urls, ...files.map((file) => uploads.start('image', file))])}
    >
      {urls.length === 0 ? (
        <p className="mt-3 text-sm text-muted">No screenshots uploaded yet</p>
      ) : (
        <ol className="mt-3 grid grid-cols-2 gap-3 sm:grid-cols-3">{urls.map(drawScreenshot)}</ol>
      )}
    </DropZone>
  );
}
