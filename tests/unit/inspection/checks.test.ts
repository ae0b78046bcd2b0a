import { expect, test } from 'vitest';
import { readingLimits } from '#domain/resources/contents.ts';
import { codesOf, inspectGarage } from '#tests/support/resource-files.ts';

const withScript = (source: string | Uint8Array) =>
  inspectGarage("client_script 'main.lua'", { 'main.lua': source });

test.each([
  'local model = `adder` if x == `a b` then f(`c`) end',
  'a += 1 a -= 1 a *= 2 a /= 2 a <<= 1 a >>= 1 a &= 1 a |= 1 a ^= 2 t.x[1] += -1',
  'local n = t?.a?.b?[1] t?.f()',
  'local a, b in t; a, b in t for k, v in pairs(t) do local x in v end for i = 1, 2 do local y in t end',
  'local set = { .a, .b; .5, ... }',
  'f() /* one\n"two */ g()',
  'do defer close() end end local s = "x" defer\n-- note\nf() end',
  'deferrals.defer() local defer = 1 x = defer\nf(defer) defer = 2 defer()',
  'local a <const>, b <close> = 1, nil local c<const> =2',
  'x = 7 // 2 | 1 ~ ~3 << 1 >> 1 & 0x1p4 + 1e-3 y = a <= b or a >= b or a ~= b',
  'for i = 1, 2 do if i then goto continue end local x = 1 ::continue:: end',
  'x = "a\\z\n  b\\"`" .. \'\\\\\' .. [=[ ]] ` ]=] -- it\'s `\r\ny = t[ [[k]] ]',
  '\uFEFFprint("héllo 世界") -- ü',
  'FXAP\x01\x00 not Lua',
  '\x1BLuaT\x00 compiled',
])('%j raises no alarm', async (source) => {
  expect((await withScript(source)).findings).toEqual([]);
});

test.each(['if x then', 'x = = 1', 'x = `open', 'x = "open', 'x != 1', 'x++', 'x = a ? b : c'])(
  '%j does not parse',
  async (source) => expect(codesOf(await withScript(source))).toEqual(['lua_syntax']),
);

test('a syntax error gives its true line, and quotes nothing', async () => {
  const { findings } = await withScript('/* a\nb */ x += `c`\nlocal key = 1 "hunter2"');
  expect(findings[0]?.message).toContain('line 3');
  expect(findings[0]?.message).not.toContain('hunter2');
});

test('a fragment that nothing loads is no warning', async () => {
  const inspection = await inspectGarage('', { 'install/items.lua': "['key'] = { weight = 1 }," });
  expect(inspection.findings).toMatchObject([{ level: 'info', code: 'lua_syntax' }]);
});

test.each([
  ["client_script 'a.lua'", [], ['missing_file']],
  ["client_script './c\\\\a.lua'", ['c/a.lua'], []],
  ["client_script 'A.lua'", ['a.lua'], ['file_case']],
  ["client_script 'c/*.lua'", ['c/deep/a.lua'], ['missing_file']],
  ["client_script 'c/**/*.lua'", ['c/a.lua'], []],
  ["client_script 'c/**.lua'", ['c/deep/er/a.lua'], []],
  ["client_script '**/cl_*.lua'", ['x/decl_a.lua'], ['missing_file']],
  ["client_script '[core]/(a)/*.lua'", ['[core]/(a)/a.lua'], []],
  ["client_scripts { 'a.lua', 'custom/*.lua' } file 'locales/*.json'", ['a.lua'], []],
  ["client_script '@garage/a.lua'", [], ['missing_file']],
  ["client_scripts { 'a.lua', 'c/*.lua' } server_script 'a.lua'", ['a.lua'], ['missing_file']],
  ["shared_script 'shared/*.lua' client_script 'a.lua'", ['a.lua'], []],
  ["ui_page 'nui://garage/html/index.html'", [], ['ui_not_built']],
  [
    "ui_page 'dist/i.html' files { 'dist/i.html', 'dist/assets/*.js' }",
    ['dist/i.html'],
    ['ui_not_built'],
  ],
  ["ui_page 'https://example.com/ui'", [], []],
  ["ui_page 'http://localhost:5173'", [], ['ui_not_built']],
  ["ui_page 'ui/index.html?v=2' file 'ui/**'", ['ui/index.html'], []],
  ["ui_page 'ui/index.html'", ['ui/index.html'], ['ui_not_listed']],
  [
    "ui_page 'w/dist/i.html' files { 'w/dist/i.html', 'w/dist/a.js' }",
    ['w/package.json'],
    ['ui_not_built'],
  ],
  ["ui_page 'dist/ui.html' file 'dist/ui.html' webpack_config 'w.js'", ['w.js'], []],
  ['', ['.git/HEAD', '.git/refs/main', '.github/a', '.gitignore'], ['git_folder']],
])('%s with %j gives %j', async (manifest, paths, codes) => {
  const files = Object.fromEntries(paths.map((path) => [path, '']));
  expect(codesOf(await inspectGarage(manifest, files))).toEqual(codes);
});

test.each(['<script type="module" src="/src/main.tsx">', '<link href="%PUBLIC_URL%/a.ico">'])(
  'a page with %s is not built',
  async (page) => {
    const files = { 'index.html': page };
    const inspection = await inspectGarage("ui_page 'index.html' file 'index.html'", files);
    expect(codesOf(inspection)).toEqual(['ui_not_built']);
  },
);

const SECRET = 'q7Lm2Vb9Rt4Kd8Wn3Zc6Hs1J';
const WEBHOOKS = 'https://discord.com/api/webhooks';

test.each([
  [`url = '${WEBHOOKS}/112233445566778899/${SECRET}'`, 'discord_webhook'],
  [`sv_licenseKey cfxk_${SECRET}_1a2B3`, 'licence_key'],
  [`sv_licenseKey "${SECRET}"`, 'licence_key'],
  [`set mysql_connection_string "mysql://root:${SECRET}@localhost/db"`, 'database_password'],
  [`set mysql_connection_string "user=root;password=${SECRET};host=db"`, 'database_password'],
  [`"user=root;port=3306;charset=utf8mb4;password=${SECRET};database=x"`, 'database_password'],
  [`createConnection({host:'localhost',user:'root',password:'${SECRET}'})`, 'database_password'],
  [`Config.Database = { host = '10.0.0.2', password = '${SECRET}' }`, 'database_password'],
  [`Config.DbPassword = '${SECRET}'`, 'database_password'],
  [`dbConnect("mysql", "dbname=a;host=b", "root", "${SECRET}")`, 'database_password'],
])('%s is found, and never repeated', async (line, code) => {
  const { findings } = await inspectGarage('', { 'server.cfg': `# settings\n${line}` });
  expect(findings).toMatchObject([{ level: 'warning', code, path: 'garage/server.cfg' }]);
  expect(findings[0]?.message).toContain('line 2');
  expect(JSON.stringify(findings)).not.toContain(SECRET.slice(0, 6));
});

test.each([
  `${WEBHOOKS}/`,
  `${WEBHOOKS}/ID/TOKEN`,
  `${WEBHOOKS}/123456789012345678/YOUR_WEBHOOK_TOKEN_GOES_HERE`,
  `${WEBHOOKS}/123456789012345678/${'x'.repeat(68)}`,
  'sv_licenseKey ""',
  'sv_licenseKey changeme',
  'cfxk_xxxxxxxxxxxxxxxxxxxx_xxxxx',
  'mysql://root@localhost/db',
  'mysql://root:password@localhost/db',
  'mysql://user:DEIN_PASSWORT@localhost/db',
  'mysql://${user}:${password}@localhost/db',
  'user=root;password=;host=db',
  'user=root;password=12345;host=db',
  "labels = { host = 'Hôte', password = 'Kennwort' }",
  "Config.DoorPassword = 'open-sesame'",
])('%s is no secret', async (line) => {
  expect((await inspectGarage('', { 'server.cfg': line })).findings).toEqual([]);
});

test("a guide's made-up password is no warning", async () => {
  const { findings } = await inspectGarage('', { 'README.md': 'mysql://root:1202@localhost/db' });
  expect(findings).toMatchObject([{ level: 'info', code: 'database_password' }]);
});

test('escrow and files too large to check are said, without a warning', async () => {
  const files = { '.fxap': 'FXAP', 'big.lua': 'x'.repeat(readingLimits.luaBytes + 1) };
  const inspection = await inspectGarage("client_script 'big.lua'", files);
  expect(inspection.findings.map(({ code }) => code)).toEqual(['escrowed', 'partly_checked']);
});

test('a call to an undeclared resource is a hint, unless the code tests for it', async () => {
  const { findings, resources } = await withScript(`exports['qb-core']:GetCoreObject()
    exports.garage:open() -- exports.retired:close()
    if GetResourceState('ox_target') == 'started' then exports.ox_target:addModel() end`);
  expect(resources[0]?.dependencies).toEqual([]);
  expect(findings).toMatchObject([
    { level: 'info', code: 'undeclared_export', message: expect.stringContaining('qb-core') },
  ]);
});

test('a long run of one fault is cut short and counted', async () => {
  const manifest = Array.from({ length: 50 }, (_, index) => `file '${index}.png'`).join('\n');
  const { findings } = await inspectGarage(manifest);
  expect(findings).toHaveLength(21);
  expect(findings.at(-1)?.message).toBe('And 30 more like these.');
});
