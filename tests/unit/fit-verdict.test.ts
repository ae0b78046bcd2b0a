import { describe, expect, test } from 'vitest';
import { readPaste } from '#domain/fit/read-paste.ts';
import { listRequirements, startLines } from '#domain/fit/requirements.ts';
import { judgeFit } from '#domain/fit/verdict.ts';
import type { Needs } from '#domain/resources/needs.ts';

const needing = (fields: Partial<Needs>): Needs => ({
  games: [],
  frameworks: [],
  resources: [],
  constraints: [],
  ...fields,
});

function judge(paste: string, fields: Partial<Needs> | null) {
  const reading = readPaste(paste);
  if ('problem' in reading) throw new Error(reading.problem);
  return judgeFit(fields && needing(fields), reading.server);
}

describe('a verdict', () => {
  test.each<[string, Partial<Needs>]>([
    ['ensure nd_core', { frameworks: ['es_extended', 'ND_Core'] }],
    ['ensure qbx_core\nensure oxmysql', { frameworks: ['qb-core'], resources: ['mysql-async'] }],
    ['ensure ox_fuel', { resources: ['ox_lib', 'mysql-async'] }],
    ['ensure a', { constraints: ['/assetpacks'] }],
    ['ensure my_target\nprovide qb-target', { resources: ['qb-target', 'yarn'] }],
    ['ensure [a]\nensure polyzone', { resources: ['PolyZone'] }],
    [
      'ensure a\nset onesync on\nsv_enforceGameBuild 2189',
      { constraints: ['/onesync', '/gameBuild:h4'] },
    ],
  ])('%j fits', (paste, needs) => {
    expect(judge(paste, needs)).toEqual({ outcome: 'fits', missing: [], doubts: [] });
  });

  test.each<[string, Partial<Needs>, string[]]>([
    [
      'ensure a',
      { frameworks: ['es_extended', 'qb-core'], resources: ['b'] },
      ['ESX or QBCore', 'b'],
    ],
    ['ensure qb-core\nensure [qb]', { frameworks: ['es_extended'] }, ['ESX']],
    ['ensure ox_target\nstop ox_lib', { resources: ['ox_lib'] }, ['ox_lib']],
    ['ensure qb-core', { frameworks: ['qbx_core'] }, ['Qbox']],
    ['ensure [a]\nstop b', { resources: ['b', 'c'] }, ['b']],
    ['ensure a\nset onesync off', { constraints: ['/onesync', '/server:1'] }, ['OneSync']],
    [
      'ensure a\nsv_enforceGameBuild 2060',
      { constraints: ['/gameBuild:2802'] },
      ['game build 2802 or newer'],
    ],
    [
      'ensure a\nFXServer-master v1.0.0.999',
      { constraints: ['/server:7290'] },
      ['server build 7290 or newer'],
    ],
  ])('%j lacks something', (paste, needs, missing) => {
    expect(judge(paste, needs)).toMatchObject({ outcome: 'missing', missing });
  });

  test('a wrong game is never a doubt, whatever is hidden', () => {
    expect(judge('ensure [qb]\nexec b.cfg', { games: ['rdr3'], resources: ['c'] })).toEqual({
      outcome: 'other-game',
      missing: ['RedM'],
      doubts: [],
    });
  });

  test.each<[string, Partial<Needs> | null, string]>([
    ['ensure [ox]', { resources: ['ox_lib'] }, 'ox_lib, which may be in [ox]'],
    ['exec more.cfg', { frameworks: ['vrp'] }, 'runs with exec'],
    [
      'ensure a',
      { constraints: ['/server:7290'] },
      '7290 or newer, which your server does not state',
    ],
    ['ensure a', { constraints: ['/policy:subdir_file_mapping'] }, 'cannot be checked'],
    ['ox_lib', { games: ['gta5'] }, 'FiveM, which your server does not state'],
    ['ensure a', null, 'The seller has not stated'],
  ])('%j leaves a doubt, and says why', (paste, needs, why) => {
    expect(judge(paste, needs)).toEqual({
      outcome: 'unknown',
      missing: [],
      doubts: [expect.stringContaining(why)],
    });
  });
});

test("requirements name each thing once, in the seller's words where there are any", () => {
  const needs = needing({
    games: ['gta5'],
    frameworks: ['es_extended'],
    resources: ['ox_lib', 'oxmysql'],
    constraints: ['/server:7290', '/assetpacks'],
  });
  expect(listRequirements({ needs, requirements: ['ox_lib 3.0 or newer', 'ESX Legacy'] })).toEqual([
    'FiveM server',
    'oxmysql',
    'Server build 7290 or newer',
    'ox_lib 3.0 or newer',
    'ESX Legacy',
  ]);
});

test('an install order starts dependencies first, and leaves a choice of framework open', () => {
  const install_order = { resources: ['base', 'addon'], sql_files: [] };
  const lines = (fields: Partial<Needs>) => startLines({ needs: needing(fields), install_order });
  expect(lines({ frameworks: ['qb-core'], resources: ['qb-target', 'oxmysql'] })).toEqual(
    ['oxmysql', 'qb-core', 'qb-target', 'base', 'addon'].map((name) => `ensure ${name}`),
  );
  expect(lines({ frameworks: ['vrp', 'qb-core'] })[0]).toBe(
    '# Your framework here: vrp or qb-core',
  );
  expect(lines({ games: ['mta'] })[0]).toBe('<resource src="base" startup="1" />');
});
