export const gameNames = { gta5: 'FiveM', rdr3: 'RedM', mta: 'MTA:SA' } as const;
export type Game = keyof typeof gameNames;
export const games = Object.keys(gameNames) as Game[];

/** Each framework is known by its core resource. */
export const frameworkNames = {
  es_extended: 'ESX',
  'qb-core': 'QBCore',
  qbx_core: 'Qbox',
  ox_core: 'ox',
  ND_Core: 'ND',
  vrp: 'vRP',
  vorp_core: 'VORP',
  'rsg-core': 'RSG',
} as const;
export type Framework = keyof typeof frameworkNames;
export const frameworks = Object.keys(frameworkNames) as Framework[];
