import { Upload } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { classNames } from '#web/ui/class-names.ts';

interface FileDropProps {
  id: string;
  label: string;
  hint: string;
  accept: string;
  multiple?: boolean;
  problem?: string;
  /** Gets whatever was chosen or dropped, unchecked. */
  onFiles: (files: File[]) => void;
  children?: ReactNode;
}

export function FileDrop(props: FileDropProps): ReactElement {
  const { id, label, hint, accept, multiple, problem, onFiles, children } = props;
  const [isTarget, setIsTarget] = useState(false);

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
          onFiles([...event.dataTransfer.files]);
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
              {multiple ? 'Choose files' : 'Choose a file'}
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
          accept={accept}
          multiple={multiple}
          aria-invalid={problem ? true : undefined}
          aria-describedby={classNames(problem && `${id}-error`, `${id}-hint`)}
          onChange={({ target }) => {
            onFiles([...(target.files ?? [])]);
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
