import type { ReactElement } from 'react';
import type { FileDiff } from '#domain/updates/comparison.ts';
import { Badge } from '#web/ui/badge.tsx';
import { classNames } from '#web/ui/class-names.ts';

export const CHANGE_LOOKS = {
  added: { tone: 'success', label: 'Added' },
  changed: { tone: 'info', label: 'Changed' },
  removed: { tone: 'danger', label: 'Removed' },
} as const;

const WHY_NOT_SHOWN = {
  binary: 'This file is not text, so its lines cannot be compared.',
  escrowed: 'This file is escrowed (encrypted), so its lines cannot be compared.',
  unreadable: 'The store could not unpack this file. Compare it after downloading.',
  too_large: 'This file or its changes are too large to show. Compare it after downloading.',
  over_limit: 'Too many files changed to show them all. Compare this one after downloading.',
};

const LINE_LOOKS = {
  '+': { Tag: 'ins', row: 'bg-success/12', sign: 'text-success' },
  '-': { Tag: 'del', row: 'bg-danger/12', sign: 'text-danger' },
  ' ': { Tag: 'span', row: 'text-muted', sign: '' },
} as const;

/** Lines wrap, so that a phone needs no sideways scrolling. Signs stay out of what is copied. */
function Line({ line }: { line: string }): ReactElement {
  const sign = (['+', '-'] as const).find((mark) => line.startsWith(mark)) ?? ' ';
  const { Tag, ...look } = LINE_LOOKS[sign];
  return (
    <div className={classNames('flex min-h-5 pr-3', look.row)}>
      <span className={classNames('w-7 shrink-0 text-center select-none', look.sign)}>{sign}</span>
      <Tag className="min-w-0 wrap-anywhere whitespace-pre-wrap no-underline">{line.slice(1)}</Tag>
    </div>
  );
}

export function FileDiffView({ diff }: { diff: FileDiff }): ReactElement {
  const { tone, label } = CHANGE_LOOKS[diff.change];
  return (
    <figure className="overflow-hidden rounded-lg border">
      <figcaption className="flex items-center justify-between gap-3 border-b bg-raised px-3 py-2">
        <span className="min-w-0 font-mono text-xs wrap-anywhere">{diff.path}</span>
        <Badge tone={tone}>{label}</Badge>
      </figcaption>
      {diff.hunks.length === 0 && (
        <p className="p-3 text-sm text-muted">
          {diff.not_shown ? WHY_NOT_SHOWN[diff.not_shown] : 'This file is empty.'}
        </p>
      )}
      {diff.hunks.map((hunk) => (
        <div key={hunk.old_start} className="font-mono text-xs leading-5 [tab-size:2]">
          {diff.change === 'changed' && (
            <p className="bg-canvas py-1 pl-7 text-muted select-none">From line {hunk.old_start}</p>
          )}
          {hunk.lines.map((line, index) => (
            <Line key={index} line={line} />
          ))}
        </div>
      ))}
    </figure>
  );
}
