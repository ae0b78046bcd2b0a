import type { ReactElement } from 'react';
import type { AuditEntry } from '#domain/audit/endpoints.ts';

/** More than this, or longer, and the list is folded away. */
const OPEN_FIELDS = 3;
const OPEN_CHARACTERS = 200;

function show(value: unknown): string {
  if (value === undefined || value === null || value === '') return 'none';
  if (Array.isArray(value)) return value.map(show).join(', ') || 'none';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

export function Changes({ entry }: { entry: AuditEntry }): ReactElement {
  if (!entry.finished) return <span className="text-warning">Outcome not recorded</span>;
  const { before, after } = entry;
  const names = Object.keys({ ...before, ...after });
  if (names.length === 0) return <span className="text-muted">No field changed</span>;

  const list = (
    <dl className="space-y-1 wrap-anywhere">
      {names.map((name) => (
        <div key={name}>
          <dt className="inline text-muted">{name.replaceAll('_', ' ')}: </dt>
          <dd className="inline">
            {show(before?.[name])} <span aria-hidden>→</span>
            <span className="sr-only">became</span>{' '}
            <span className="font-medium">{show(after?.[name])}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
  const isShort =
    names.length <= OPEN_FIELDS && JSON.stringify([before, after]).length <= OPEN_CHARACTERS;
  if (isShort) return list;
  return (
    <details>
      <summary className="cursor-pointer py-0.5 text-link">
        {names.length === 1 ? '1 field' : `${names.length} fields`}
      </summary>
      {list}
    </details>
  );
}
