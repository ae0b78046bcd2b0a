import { isBuild } from './server.ts';

/** A GTA V build may be given by the name of its update, with or without `mp` before it. */
const namedBuilds = new Map(
  Object.entries({
    xm18: 1604,
    christmas2018: 1604,
    sum: 2060,
    h4: 2189,
    heist4: 2189,
    tuner: 2372,
    security: 2545,
    g9ec: 2612,
    sum2: 2699,
    christmas3: 2802,
    '2023_01': 2944,
    '2023_02': 3095,
    '2024_01': 3258,
    '2024_02': 3407,
  }),
);

export function readBuild(text: string): number | null {
  return /^\d+$/.test(text) && isBuild(Number(text)) ? Number(text) : null;
}

export function readGameBuild(text: string): number | null {
  return readBuild(text) ?? namedBuilds.get(text.toLowerCase().replace(/^mp/, '')) ?? null;
}
