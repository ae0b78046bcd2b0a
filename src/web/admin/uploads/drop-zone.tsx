import { type ReactElement, type ReactNode, useState } from 'react';
import type { UploadKind } from '#domain/uploads/upload-kinds.ts';
import { FileDrop } from '../kit/file-drop.tsx';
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
    <FileDrop
      id={id}
      label={label}
      hint={hint}
      accept={ACCEPTED[kind]}
      multiple={room !== undefined}
      problem={problem}
      onFiles={take}
    >
      {children}
    </FileDrop>
  );
}
