import type { Script } from '../catalogue/script.ts';
import type { Needs } from '../resources/needs.ts';
import { frameworkNames } from '../resources/platforms.ts';
import {
  demandingConstraints,
  describeConstraint,
  describeFrameworks,
  describeGames,
} from './verdict.ts';

const plain = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

function statedNeeds(needs: Needs): string[] {
  return [
    needs.games.length > 0 ? `${describeGames(needs)} server` : '',
    describeFrameworks(needs),
    ...needs.resources,
    ...demandingConstraints(needs).map((constraint) =>
      describeConstraint(constraint).replace(/^[a-z]/, (first) => first.toUpperCase()),
    ),
  ].filter(Boolean);
}

/**
 * The release's needs, then the seller's own lines. Where both name a thing, the seller's line
 * stands, since it may say more: "ox_lib 3.0 or newer".
 */
export function listRequirements(script: Pick<Script, 'needs' | 'requirements'>): string[] {
  const { needs, requirements } = script;
  if (!needs) return requirements;

  const namesIn = (line: string): string[] => [line, ...line.split(/[\s,/()]+/)].map(plain);
  const typed = new Set(requirements.flatMap(namesIn));
  const namesEveryFramework = needs.frameworks.every(
    (core) => typed.has(plain(core)) || typed.has(plain(frameworkNames[core])),
  );
  const stated = statedNeeds(namesEveryFramework ? { ...needs, frameworks: [] } : needs);
  return [...stated.filter((need) => !typed.has(plain(need))), ...requirements];
}

/** What goes in `server.cfg`: what the release needs, then its own resources. */
export function startLines(script: Pick<Script, 'needs' | 'install_order'>): string[] {
  const { needs, install_order } = script;
  const own = install_order?.resources ?? [];
  if (own.length === 0) return [];

  const needed = needs?.resources ?? [];
  if (needs?.games.includes('mta')) {
    return [...needed, ...own].map((name) => `<resource src="${name}" startup="1" />`);
  }

  const ensure = (name: string): string => `ensure ${/\s/.test(name) ? `"${name}"` : name}`;
  const cores = needs?.frameworks ?? [];
  // Frameworks themselves depend on the database driver and on ox_lib.
  const isFoundation = (name: string): boolean =>
    /^(oxmysql|mysql-async|ghmattimysql|ox_lib)$/i.test(name);
  return [
    ...needed.filter(isFoundation).map(ensure),
    ...(cores.length > 1 ? [`# Your framework here: ${cores.join(' or ')}`] : cores.map(ensure)),
    ...needed.filter((name) => !isFoundation(name)).map(ensure),
    ...own.map(ensure),
  ];
}
