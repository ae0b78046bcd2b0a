import type { ReactElement } from 'react';
import type { ScriptSummary } from '#domain/catalogue/script.ts';
import { Rating } from '../../reviews/rating.tsx';
import { blurbOf, categoryPath } from '../catalogue.ts';

const TRAIL = [
  { href: '/', label: 'Home' },
  { href: '/packages', label: 'Scripts' },
];

export function ScriptHeading({ script }: { script: ScriptSummary }): ReactElement {
  return (
    <header>
      <nav aria-label="Breadcrumb">
        <ol className="flex items-center gap-2 text-sm text-muted">
          {TRAIL.map(({ href, label }) => (
            <li key={href} className="flex shrink-0 items-center gap-2">
              <a href={href} className="py-0.5 hover:text-ink">
                {label}
              </a>
              <span aria-hidden>/</span>
            </li>
          ))}
          <li aria-current="page" className="truncate text-ink">
            {script.name}
          </li>
        </ol>
      </nav>
      <div className="mt-5 flex flex-wrap items-baseline gap-x-3">
        <h1 className="min-w-0 page-title">{script.name}</h1>
        <span className="font-mono text-sm text-muted">v{script.version}</span>
        {script.review_count > 0 && (
          <a href="#reviews" className="py-1 hover:underline">
            <Rating of={script} />
          </a>
        )}
      </div>
      <p className="mt-2 line-clamp-4 max-w-4xl text-pretty text-muted">{blurbOf(script)}</p>
      <div className="mt-4 flex flex-wrap gap-2 empty:hidden">
        {script.categories.map((category) => (
          <a
            key={category.id}
            href={categoryPath(category)}
            className="truncate rounded-md border bg-raised px-2.5 py-1 text-xs font-medium text-muted transition-colors hover:border-control hover:text-ink"
          >
            {category.name}
          </a>
        ))}
      </div>
    </header>
  );
}
