import type { DemoListing } from './listing.ts';

interface DemoRelease {
  version: string;
  daysAgo: number;
  changelog: string;
  isSecurityFix?: true;
  withdrawnBecause?: string;
}

export type History = [first: DemoRelease, ...later: DemoRelease[]];

const FIRST = 'The first release in this store.';

/**
 * The releases of the scripts that have more than one, oldest first. An earlier release is today's
 * resource, overlaid with the files in the script's `earlier/VERSION` folder.
 */
const histories: Record<string, History> = {
  'advanced-garage': [
    { version: '2.3.0', daysAgo: 210, changelog: FIRST },
    {
      version: '2.4.0',
      daysAgo: 60,
      changelog: 'Engine damage is saved with each vehicle.\nThe menu’s title can be configured.',
    },
    {
      version: '2.4.1',
      daysAgo: 9,
      changelog: 'The server now checks who owns a vehicle before it lists it.',
      isSecurityFix: true,
    },
  ],
  'city-banking': [
    { version: '3.0.0', daysAgo: 165, changelog: FIRST },
    {
      version: '3.0.1',
      daysAgo: 41,
      changelog: 'Statements load in pages.',
      withdrawnBecause: 'Statements could show another account’s rows.',
    },
    {
      version: '3.1.0',
      daysAgo: 40,
      changelog: 'Statements load in pages, and their length can be configured.',
    },
  ],
  'fuel-stations': [
    { version: '1.3.0', daysAgo: 52, changelog: FIRST },
    {
      version: '1.3.4',
      daysAgo: 6,
      changelog: 'Fuel burns more slowly by default.\nThe time between ticks can be configured.',
    },
  ],
};

export function historyOf({ id, version, publishedDaysAgo }: DemoListing): History {
  return histories[id] ?? [{ version, daysAgo: publishedDaysAgo, changelog: FIRST }];
}
