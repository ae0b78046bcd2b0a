import { Upload } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { UploadKind } from '#domain/uploads/upload-kinds.ts';
import { classNames } from '#web/ui/class-names.ts';
import { ACCEPTED, refusalOf } from './send-file.ts';

interface DropZoneProps {
  id: string;
  label: string;
  hint: string;
  kind: UploadKind;
  /** For a field that takes several files: how many more fit. */
  room?: number;
  error?: string;
  /** Gets only the files that are worth sending, and at least one. */
  onFiles: (files: [File, ...File[]]) => void;
  /** What has been chosen so far. */
  children?: ReactNode;
}

export function DropZone(props: DropZoneProps): ReactElement {
  const { id, label, hint, kind, room, error, onFiles, children } = props;
  const [refusals, setRefusals] = useState<string[]>([]);
  const [isTarget, setIsTarget] = useState(false);
  const problem = refusals.join('. ') || error;

  function take(chosen: File[]): void {
    const usable = chosen.filter((file) => refusalOf(kind, file) === null);
    const [first, ...others] = usable.splice(0, room ?? 1);
    setRefusals([
      ...chosen.flatMap((file) => refusalOf(kind, file) ?? []),
      ...usable.map(({ name }) => `There is no room for ${name}`),
    ]);
    if (first) onFiles([first, ...others]);
  }

  return (
    <div className="min-w-0">
      <label htmlFor={id} className="mb-1.5 block text-sm font-medium">
        {label}
      </label>
      <div
        onDragOver={(event) => {
          event.preventDefault();
          setIsTarget(true);
        }}
        onDragLeave={() => setIsTarget(false)}
        onDrop={(event) => {
          event.preventDefault();
          setIsTarget(false);
          take([...event.dataTransfer.files]);
        }}
        className={classNames(
          'relative flex items-center gap-3 rounded-lg border border-dashed px-4 py-3 outline-link transition-colors hover:bg-canvas has-focus-visible:outline-2',
          problem ? 'border-danger' : 'border-control',
          isTarget && 'bg-link/8 outline-2',
        )}
      >
        <Upload className="size-5 shrink-0 text-muted" />
        <div className="text-sm">
          <p>
            <span className="font-medium text-link">
              {room === undefined ? 'Choose a file' : 'Choose files'}
            </span>{' '}
            or drag and drop
          </p>
          <p id={`${id}-hint`} className="text-xs text-muted">
            {hint}
          </p>
        </div>
        <input
          id={id}
          type="file"
          accept={ACCEPTED[kind]}
          multiple={room !== undefined}
          aria-invalid={problem ? true : undefined}
          aria-describedby={classNames(problem && `${id}-error`, `${id}-hint`)}
          onChange={({ target }) => {
            take([...(target.files ?? [])]);
            // Otherwise choosing the same file again would go unnoticed.
            target.value = '';
          }}
          className="absolute inset-0 size-full cursor-pointer opacity-0 file:cursor-pointer"
        />
      </div>
      {problem && (
        <p id={`${id}-error`} role="alert" className="mt-1.5 text-sm text-danger">
          {problem}
        </p>
      )}
      {children}
    </div>
  );
}
