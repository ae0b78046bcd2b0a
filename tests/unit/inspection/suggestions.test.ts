import { expect, test } from 'vitest';
import {
  installOrderOf,
  suggestedVersion,
  suggestNeeds,
  versionFindings,
} from '#domain/resources/suggest.ts';
import { HEAD, inspectFiles, inspectGarage } from '#tests/support/resource-files.ts';

const pack = await inspectFiles({
  'bank/fxmanifest.lua': `${HEAD}version 'v2.1.0'
    dependencies { 'old_lib', 'oxmysql', 'es_extended', 'qb-core', '/server:7290' }`,
  'bank/sql/10-cards.sql': '',
  'bank/sql/2-loans.sql': '',
  'bank/sql/install.sql': '',
  'bank/sql/uninstall.sql': '',
  'lib/fxmanifest.lua': `fx_version 'cerulean' game 'common' version '0.3.0' provide 'old_lib'
    dependencies { '/server:5104', '/assetpacks', '/onesync' }`,
  'lib/tables.sql': '',
  'pack.sql': '',
});

test('a pack needs only what it neither holds nor provides', () => {
  expect(suggestNeeds(pack)).toEqual({
    games: ['gta5'],
    frameworks: ['es_extended', 'qb-core'],
    resources: ['oxmysql'],
    constraints: ['/server:7290', '/onesync'],
  });
});

test('a common resource runs on both Cfx games', async () => {
  const common = await inspectFiles({ 'fxmanifest.lua': "game 'common'" });
  expect(suggestNeeds(common).games).toEqual(['gta5', 'rdr3']);
});

test('libraries and their tables are installed first', () => {
  expect(installOrderOf(pack)).toEqual({
    resources: ['lib', 'bank'],
    sql_files: [
      'pack.sql',
      'lib/tables.sql',
      'bank/sql/install.sql',
      'bank/sql/2-loans.sql',
      'bank/sql/10-cards.sql',
    ],
  });
});

test.each([
  ['', ['garage/sql/cars.sql']],
  ["dependency 'qb-core'", ['garage/sql/cars.sql', 'garage/sql/qbcore.sql']],
])('SQL files for different frameworks are alternatives (%s)', async (manifest, expected) => {
  const files = { 'sql/esx.sql': '', 'sql/qbcore.sql': '', 'sql/cars.sql': '' };
  const { sql_files, findings } = await inspectGarage(manifest, files);
  expect(sql_files).toEqual(expected);
  expect(findings).toMatchObject([{ level: 'info', code: 'sql_alternatives' }]);
});

test('resources in a cycle are each listed once', async () => {
  const cycle = await inspectFiles({
    'a/fxmanifest.lua': "dependency 'b'",
    'b/fxmanifest.lua': "dependency 'a'",
  });
  expect(installOrderOf(cycle).resources).toEqual(['b', 'a']);
});

test("a pack's version is its main resource's", () => {
  expect(suggestedVersion(pack)).toBe('2.1.0');
  expect(versionFindings(pack, '2.1.0')).toEqual([]);
  expect(versionFindings(pack, '0.3.0')).toMatchObject([{ code: 'version_mismatch' }]);
});

test.each([
  ['v1.0.0', '1.0.0', 0],
  ['2.0', '2.0.0', 0],
  ['main', '1.0.0', 0],
  ['1.0.0', '', 0],
  ['1.1', '1.10', 1],
  ['1.0.0 beta', '1.0.0-beta', 0],
  ['1.0.0 beta', '1.1.0', 1],
  ['8.0.0-alpha.7', '8.0.0', 1],
])('manifest %s against form %j gives %i warnings', async (version, form, count) => {
  expect(versionFindings(await inspectGarage(`version '${version}'`), form)).toHaveLength(count);
});
