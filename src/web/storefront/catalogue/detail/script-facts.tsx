import type { ReactElement } from 'react';
import type { Script } from '#domain/catalogue/script.ts';
import { frameworkNames, gameNames } from '#domain/resources/platforms.ts';
import { groupDigits } from '#domain/text/group-digits.ts';
import { formatDate } from '#web/ui/format-date.ts';

/** The seller's own words, or else the games and frameworks of the current release. */
function worksWith({ compatibility, needs }: Script): string[] {
  if (compatibility.length > 0 || !needs) return compatibility;
  return [
    ...needs.games.map((game) => gameNames[game]),
    ...needs.frameworks.map((framework) => frameworkNames[framework]),
  ];
}

export function ScriptFacts({ script }: { script: Script }): ReactElement {
  const facts = {
    'Works with': worksWith(script).join(', '),
    Version: <span className="font-mono">{script.version}</span>,
    'Last updated': formatDate(script.updated_at, 'UTC'),
    Downloads: groupDigits(script.download_count),
    'Created by': script.created_by?.username ?? 'Admin',
  };

  return (
    <dl className="space-y-2.5 border-t p-5 text-sm">
      {Object.entries(facts).map(
        ([label, value]) =>
          value && (
            <div key={label} className="flex justify-between gap-6">
              <dt className="shrink-0 text-muted">{label}</dt>
              <dd className="min-w-0 text-right tabular-nums">{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
