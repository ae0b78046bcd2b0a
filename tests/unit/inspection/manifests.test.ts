import { expect, test } from 'vitest';
import { codesOf, HEAD, inspectFiles, inspectGarage } from '#tests/support/resource-files.ts';

test.each([
  ['single quotes', "dependency 'a'", ['a']],
  ['double quotes', 'dependency "a"', ['a']],
  ['parentheses', "dependency('a')", ['a']],
  ['a long string', 'dependency [[a]] dependency [==[b]==]', ['a', 'b']],
  ['a table', "dependencies { 'a', 'b'; }", ['a', 'b']],
  ['a table in parentheses', "dependencies({ 'a', 'b' })", ['a', 'b']],
  ['a chained argument', "dependency 'a' { b = 'c' } data_file 'TYPE' 'x.meta'", ['a']],
  ['a local table', "local list = { 'a', 'b' }\ndependencies(list)", ['a', 'b']],
  ['a singular key with a table', "dependency { 'a', 'b' }", ['a', 'b']],
  ['a plural key with a string', "dependencies 'a'", ['a']],
  ['a capitalised key', "Dependencies { 'a' }", ['a']],
  ['the same key twice', "dependency 'a' dependency 'b' dependency 'a'", ['a', 'b']],
  ['nested tables', "options { 'x', { { 'y' } } } dependencies { 'a', { 'b' } }", ['a', 'b']],
  [
    'comments',
    "-- dependency 'x'\n--[[\ndependency 'y'\n]] dependency 'a' /* dependency 'z' */",
    ['a'],
  ],
  ['a directive in a string', `description "dependency 'x' -- += \`" dependency 'a'`, ['a']],
  ['CRLF', "-- one\r\ndependencies {\r\n'a', -- two\r\n'b'\r\n}\r\n", ['a', 'b']],
  ['concatenation', "local p <const> = 'ox' dependency(p .. '_' .. 'lib')", ['ox_lib']],
  [
    'a shadowed local',
    "local n = 'a' do local n = 'b' dependency(n) end dependency(n)",
    ['b', 'a'],
  ],
  [
    'escapes and accents',
    "dependencies { 'caf\\u{e9}', 'гараж', '\\x61' }",
    ['café', 'гараж', 'a'],
  ],
])('a manifest is read with %s', async (_, manifest, dependencies) => {
  const { resources, findings } = await inspectGarage(manifest);
  expect(resources).toMatchObject([{ name: 'garage', games: ['gta5'], dependencies }]);
  expect(findings).toEqual([]);
});

test.each(['2.0', 'v1.0.0', '8.0.0-alpha.7', 'main', '${VERSION}'])(
  'version %s is kept as written, and the folder gives the name',
  async (version) => {
    const { resources } = await inspectGarage(`name 'other' version '${version}'`);
    expect(resources).toMatchObject([{ name: 'garage', version }]);
  },
);

test('constraints, provides and implied dependencies are told apart', async () => {
  const inspection = await inspectGarage(
    `dependencies { '/server:7290', '/onesync', '/gameBuild:h4', '/policy:x', '/native:0xE2', 'ox_lib' }
     provide 'old_garage'
     shared_scripts { '@ox_lib/init.lua', '@garage/shared.lua' }
     server_script '@oxmysql/lib/MySQL.lua'`,
    { 'shared.lua': '' },
  );
  expect(inspection.resources[0]).toMatchObject({
    version: null,
    dependencies: ['ox_lib', 'oxmysql'],
    provides: ['old_garage'],
    constraints: ['/server:7290', '/onesync', '/gameBuild:h4', '/policy:x', '/native:0xE2'],
  });
  expect(inspection.findings).toMatchObject([
    { code: 'undeclared_dependency', message: expect.stringContaining('oxmysql') },
  ]);
});

test.each([
  "if X then dependency 'b' else dependency 'c' end",
  "local n = 'b' if X then n = 'c' end dependency(n)",
  "for _, n in ipairs({ 'b' }) do dependency(n) end",
  "local list = {} table.insert(list, 'b') dependencies(list)",
  "local n = 'b' n ..= 'c' dependency(n)",
  "if X then return end dependency 'b'",
])('%s is reported as undetermined, and not guessed', async (manifest) => {
  const { resources, findings } = await inspectGarage(`dependency 'a' ${manifest}`);
  expect(resources[0]?.dependencies).toEqual(['a']);
  expect(findings).toMatchObject([{ level: 'info', code: 'manifest_undetermined' }]);
});

test('a byte-order mark is read past, with a warning', async () => {
  const inspection = await inspectFiles({ 'a/fxmanifest.lua': `\uFEFF${HEAD}version '1.2'` });
  expect(inspection.resources[0]?.version).toBe('1.2');
  expect(codesOf(inspection)).toEqual(['manifest_bom']);
});

test('a manifest that is not UTF-8 is read', async () => {
  const manifest = Buffer.from(`${HEAD}version '1.0 bêta'`, 'latin1');
  const { resources } = await inspectFiles({ 'a/fxmanifest.lua': manifest });
  expect(resources[0]?.version).toBe('1.0 bêta');
});

test.each([
  ["game 'gta5'", ['manifest_incomplete']],
  ["fx_version 'cerulean'", ['manifest_incomplete']],
  ["fx_version 'azure' game 'gta5'", ['manifest_incomplete']],
  ["fx_version 'adamant' game 'rdr3'", ['manifest_incomplete']],
  ["fx_version 'bodacious' games { 'gta5', 'rdr3' } rdr3_warning 'Yes'", []],
  ["fx_version 'cerulean' game 'common'", []],
  ["fx_version 'cerulean' files { 'a' 'b' }", ['manifest_syntax']],
])('%s gives %j', async (manifest, codes) => {
  expect(codesOf(await inspectFiles({ 'a/fxmanifest.lua': manifest }))).toEqual(codes);
});

test('a legacy manifest serves GTA V, and loses to fxmanifest.lua', async () => {
  const inspection = await inspectFiles({
    'both/__resource.lua': "version '1'",
    'both/fxmanifest.lua': `${HEAD}version '2'`,
    'old/__resource.lua': "version '3'",
  });
  expect(inspection.resources).toMatchObject([{ version: '2' }, { version: '3', games: ['gta5'] }]);
  expect(codesOf(inspection)).toEqual([]);
});

test("MTA's meta.xml is read, undeclared prefixes and all", async () => {
  const { resources, findings } = await inspectFiles({
    'race/meta.xml': `<meta>
      <info version="1.10" edf:definition="race.edf" />
      <!-- <include resource="retired" /> -->
      <include resource="scoreboard" /><include resource="killmessages" />
      <min_mta_version server="1.5.9" client="1.6.0" />
      <script src="server.lua" /><file src="img/*.png" />
    </meta>`,
    'race/server.lua': 'for i = 1, 2 do if i then break; end end local goto = "\\d"',
    'race/img/flag.png': '',
  });
  expect(resources).toMatchObject([
    {
      name: 'race',
      version: '1.10',
      games: ['mta'],
      dependencies: ['scoreboard', 'killmessages'],
      constraints: ['/mta-server:1.5.9', '/mta-client:1.6.0'],
    },
  ]);
  expect(findings).toEqual([]);
});

test("another program's meta.xml is no manifest, and a broken one is named", async () => {
  expect((await inspectFiles({ 'meta.xml': '<document />' })).inspected).toBe(false);
  expect(codesOf(await inspectFiles({ 'meta.xml': '<meta><info' }))).toEqual(['manifest_syntax']);
});
