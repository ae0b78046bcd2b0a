import type { Needs } from '../resources/needs.ts';
import { frameworkNames, frameworks, gameNames } from '../resources/platforms.ts';
import { readBuild, readGameBuild } from './game-builds.ts';
import { withDependencies } from './implied-resources.ts';
import { namesAnsweredBy } from './providers.ts';
import type { Server } from './server.ts';

/** These come with a Cfx server, and start by themselves when a resource asks for them. */
const BUILT_IN = ['yarn', 'webpack'];

export interface Verdict {
  outcome: 'fits' | 'missing' | 'other-game' | 'unknown';
  /** What the server is known to lack, such as `ox_lib` or `server build 7290 or newer`. */
  missing: string[];
  /** A sentence for each thing that could not be checked. */
  doubts: string[];
}

type Finding = { missing: string } | { doubt: string } | null;

function anyOf(names: readonly string[]): string {
  return new Intl.ListFormat('en', { type: 'disjunction' }).format(names);
}

/** Such as `OneSync` for `/onesync`. One that we do not know stays as it was written. */
export function describeConstraint(constraint: string): string {
  const [kind, value = ''] = constraint.toLowerCase().split(':');
  if (kind === '/onesync') return 'OneSync';
  if (kind === '/server') return `server build ${value} or newer`;
  if (kind === '/gamebuild') return `game build ${readGameBuild(value) ?? value} or newer`;
  if (kind === '/mta-server') return `MTA server ${value} or newer`;
  if (kind === '/mta-client') return `MTA client ${value} or newer`;
  return constraint;
}

/** Escrow adds `/assetpacks` to a manifest, and it asks nothing of the server's setup. */
export function demandingConstraints({ constraints }: Needs): string[] {
  return constraints.filter((constraint) => !/^\/assetpacks/i.test(constraint));
}

export function describeGames({ games }: Needs): string {
  return anyOf(games.map((game) => gameNames[game]));
}

export function describeFrameworks({ frameworks }: Needs): string {
  return anyOf(frameworks.map((framework) => frameworkNames[framework]));
}

/** `isMet` is null when the server does not say. */
function findingOf(need: string, isMet: boolean | null): Finding {
  if (isMet === null) return { doubt: `It needs ${need}, which your server does not state.` };
  return isMet ? null : { missing: need };
}

function checkConstraint(constraint: string, server: Server): Finding {
  const need = describeConstraint(constraint);
  const [kind, value = ''] = constraint.toLowerCase().split(':');
  if (kind === '/onesync') return findingOf(need, server.oneSync);

  const [least, actual] =
    kind === '/server'
      ? [readBuild(value), server.serverBuild]
      : [kind === '/gamebuild' ? readGameBuild(value) : null, server.gameBuild];
  if (least === null) return { doubt: `It needs ${need}, which cannot be checked here.` };
  return findingOf(need, actual === null ? null : actual >= least);
}

function hidingPlaces({ categories, runsOtherFiles }: Server): string[] {
  const folders = categories.length > 3 ? ['one of your [category] folders'] : categories;
  return runsOtherFiles ? [...folders, 'a file that your server runs with exec'] : folders;
}

function presentOn({ resources, stopped }: Server): Set<string> {
  const running = resources.flatMap(withDependencies).filter((name) => !stopped.includes(name));
  return new Set([...BUILT_IN, ...running.flatMap(namesAnsweredBy)]);
}

function findingsFor(needs: Needs, server: Server): Finding[] {
  const present = presentOn(server);
  const places = hidingPlaces(server);
  // A server runs one framework, so no other hides behind the one that it names.
  const namesFramework = frameworks.some((core) => present.has(core.toLowerCase()));

  function checkAnyOf(need: string, names: readonly string[], mayHide: boolean): Finding {
    const wanted = names.map((name) => name.toLowerCase());
    if (wanted.length === 0 || wanted.some((name) => present.has(name))) return null;
    const isStopped = wanted.every((name) => server.stopped.includes(name));
    if (isStopped || !mayHide || places.length === 0) return { missing: need };
    return { doubt: `It needs ${need}, which may be in ${anyOf(places)}.` };
  }

  return [
    needs.games.length > 0 && !server.game ? findingOf(describeGames(needs), null) : null,
    checkAnyOf(describeFrameworks(needs), needs.frameworks, !namesFramework),
    ...needs.resources.map((name) => checkAnyOf(name, [name], true)),
    ...demandingConstraints(needs).map((constraint) => checkConstraint(constraint, server)),
  ];
}

/** One thing known to be missing outweighs any doubt. */
export function judgeFit(needs: Needs | null, server: Server): Verdict {
  if (!needs) {
    const doubts = ['The seller has not stated what this script needs.'];
    return { outcome: 'unknown', missing: [], doubts };
  }
  // On the wrong game, nothing that could be installed would help.
  if (server.game && needs.games.length > 0 && !needs.games.includes(server.game)) {
    return { outcome: 'other-game', missing: [describeGames(needs)], doubts: [] };
  }

  const findings = findingsFor(needs, server).filter((finding) => finding !== null);
  const missing = findings.flatMap((finding) => ('missing' in finding ? [finding.missing] : []));
  const doubts = findings.flatMap((finding) => ('doubt' in finding ? [finding.doubt] : []));
  if (missing.length > 0) return { outcome: 'missing', missing, doubts };
  return { outcome: doubts.length > 0 ? 'unknown' : 'fits', missing, doubts };
}
