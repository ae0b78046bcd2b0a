import type { Bundle } from '#domain/bundles/bundle.ts';

export function bundlesWith(scriptId: string, bundles: readonly Bundle[]): Bundle[] {
  return bundles.filter(({ scripts }) => scripts.some(({ id }) => id === scriptId));
}
