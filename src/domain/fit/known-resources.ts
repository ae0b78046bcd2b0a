import { frameworks, type Game } from '../resources/platforms.ts';
import { providers } from './providers.ts';

/** Names, of resources or categories, that only one game's servers use. RedM's are tried first. */
const TELLING_NAMES: [Game, RegExp][] = [
  ['rdr3', /^\[?(vorp|rsg|redem(rp)?)(\b|_)|(\b|_)(rdr[23]|redm)(\b|_)/],
  [
    'gta5',
    /^\[?(esx|qbx?|qbox|vrp)(\b|_)|^(es_extended|ox_core|nd_core|bob74_ipl|sessionmanager)$/,
  ],
];

const COMMON = `
  baseevents bob74_ipl chat hardcap interact-sound mapmanager menuv polyzone screenshot-basic
  sessionmanager sessionmanager-rdr3 skinchanger spawnmanager xsound
  ox_doorlock ox_fuel ox_inventory ox_lib illenium-appearance legacyfuel
  esx_addonaccount esx_addoninventory esx_billing esx_datastore esx_identity esx_license
  esx_menu_default esx_skin esx_society esx_status
  qb-banking qb-input qb-inventory qb-management qb-menu qb-phone qb-target qb-vehiclekeys
  rsg-inventory vorp_character vorp_inventory vorp_menu`;

/** Names that scripts often depend on, in lower case. */
export const wellKnownResources = [
  ...frameworks.map((name) => name.toLowerCase()),
  ...[...providers].flat(2),
  ...COMMON.trim().split(/\s+/),
];

export function gameOfNames(names: readonly string[]): Game | null {
  return TELLING_NAMES.find(([, telling]) => names.some((name) => telling.test(name)))?.[0] ?? null;
}
