import { readPictures, zipResource } from './assets.ts';
import { type History, historyOf } from './history.ts';
import type { DemoListing } from './listing.ts';
import { advancedGarage } from './scripts/advanced-garage/listing.ts';
import { cityBanking } from './scripts/city-banking/listing.ts';
import { cleanHud } from './scripts/clean-hud/listing.ts';
import { deepWaterFishing } from './scripts/deep-water-fishing/listing.ts';
import { fieldMedic } from './scripts/field-medic/listing.ts';
import { frontierTradingPost } from './scripts/frontier-trading-post/listing.ts';
import { fuelStations } from './scripts/fuel-stations/listing.ts';
import { gridInventory } from './scripts/grid-inventory/listing.ts';
import { liveDispatch } from './scripts/live-dispatch/listing.ts';
import { pocketPhone } from './scripts/pocket-phone/listing.ts';
import { policeTerminal } from './scripts/police-terminal/listing.ts';
import { truckingContracts } from './scripts/trucking-contracts/listing.ts';

export type DemoScript = DemoListing & {
  /** WebP, 1280x720: the thumbnail, then the screenshots. */
  pictures(): Promise<Uint8Array[]>;
  releases: History;
  /** The current release, unless another is named. */
  file(version?: string): Promise<{ name: string; bytes: Uint8Array }>;
};

export const demoCategories: { name: string; description: string }[] = [
  { name: 'Vehicles', description: 'Garages, fuel and everything else on wheels.' },
  { name: 'Economy', description: 'Banks, shops and businesses that keep money moving.' },
  { name: 'Emergency Services', description: 'Tools for police, fire and medical roleplay.' },
  { name: 'Interface', description: 'Inventories, phones and displays that players use all day.' },
  { name: 'Jobs', description: 'Ways for characters to earn a living.' },
];

export const demoScripts: DemoScript[] = [
  advancedGarage,
  cityBanking,
  liveDispatch,
  gridInventory,
  pocketPhone,
  cleanHud,
  fuelStations,
  policeTerminal,
  frontierTradingPost,
  deepWaterFishing,
  fieldMedic,
  truckingContracts,
].map((listing) => ({
  ...listing,
  pictures: () => readPictures(listing),
  releases: historyOf(listing),
  file: (version) => zipResource(listing, version),
}));
