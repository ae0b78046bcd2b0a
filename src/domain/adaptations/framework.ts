import { frameworkNames } from '../resources/platforms.ts';

const spellingKey = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/**
 * A framework as it is shown, and the key that all its spellings share. A known one is recognised
 * by its name or by its core resource: `qb core`, `QB-Core` and `qbcore` are all QBCore.
 */
export function identifyFramework(typed: string): { name: string; key: string } {
  const known = Object.entries(frameworkNames).find((names) =>
    names.map(spellingKey).includes(spellingKey(typed)),
  );
  const name = known?.[1] ?? typed.replace(/\s+/g, ' ');
  return { name, key: spellingKey(name) };
}
