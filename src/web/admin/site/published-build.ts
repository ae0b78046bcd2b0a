import type { Storefront } from '#domain/catalogue/snapshot.ts';

export type PublishedBuild = Pick<Storefront, 'revision' | 'builtAt'>;

/**
 * The API knows when a rebuild was asked for, but not whether it went live. The admin's own page
 * is built with the others and carries the answer, so this reads the copy being served now.
 */
export async function fetchPublishedBuild(): Promise<PublishedBuild> {
  const response = await fetch('/admin', { cache: 'no-cache' });
  const page = new DOMParser().parseFromString(await response.text(), 'text/html');
  const { revision, builtAt } = page.documentElement.dataset;
  if (!revision || !builtAt) throw new Error('The published site could not be read.');
  return { revision: Number(revision), builtAt: Number(builtAt) };
}
