import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_PASTE_LENGTH, readPaste } from '#domain/fit/read-paste.ts';
import { MAX_NAMES, parseServer, serialiseServer } from '#domain/fit/server.ts';

function read(paste: string, neededHere: string[] = []) {
  const reading = readPaste(paste, neededHere);
  if ('problem' in reading) throw new Error(reading.problem);
  return reading;
}

const serverOf = (paste: string) => read(paste).server;

describe('a server.cfg', () => {
  test('gives names, builds and OneSync, and nothing else', () => {
    const paste = [
      '\uFEFFEnsure OxMySQL',
      'sv_licenseKey "cfxk_1a2B3c4D5e6F7g8H9i0J_abcde"',
      'set mysql_connection_string "user=root;password=pw;ensure secret"',
      'sets tags "vrp, qb-core"',
      'add_ace resource.ox_inventory command allow',
      'start "my_job"; restart \'chat\' # ensure commented',
      '# ensure off',
      '// ensure off_too',
      '\tensure [core]// the rest',
      'ensure "[my maps]"',
      'exec permissions.cfg',
      'set onesync on',
      'sv_enforceGameBuild 2802',
      '# FXServer-master SERVER v1.0.0.7290 linux',
    ].join('\r\n');
    expect(read(paste)).toEqual({
      unrecognised: [],
      server: {
        resources: ['oxmysql', 'my_job', 'chat'],
        stopped: [],
        categories: ['[core]', '[my maps]'],
        runsOtherFiles: true,
        game: 'gta5',
        gameBuild: 2802,
        serverBuild: 7290,
        oneSync: true,
      },
    });
  });

  test.each([
    ['ensure a\nensure b\nstop A', { resources: ['b'], stopped: ['a'] }],
    ['stop a\nstart a', { resources: ['a'], stopped: [] }],
    ['ensure [x]\nensure [y]\nstop [x]', { categories: ['[y]'] }],
    ['stop a\nensure [x]', { stopped: [] }],
    ['ensure a\nprovide b\nprovides { "c", \'d\' }', { resources: ['a', 'b', 'c', 'd'] }],
    ['ensure a\nset gamename rdr3', { game: 'rdr3' }],
    ['ensure sessionmanager\nensure sessionmanager-rdr3', { game: 'rdr3' }],
    ['ensure [vorp]', { game: 'rdr3' }],
    ['ensure [qb]', { game: 'gta5' }],
    ['ensure a', { game: null }],
    ['endpoint_add_tcp "0.0.0.0:30120"\nensure a', { game: 'gta5' }],
    ['ensure a\nsv_enforceGameBuild 1', { game: 'gta5' }],
    [
      'ensure [my maps]\nensure [!core]\nensure [véhicules]\nensure [open',
      { categories: ['[my maps]', '[!core]', '[véhicules]', '[unnamed]'] },
    ],
    ['ensure vorp_core', { game: 'rdr3' }],
    ['ensure a\nset sv_enforceGameBuild 1491', { game: 'rdr3', gameBuild: 1491 }],
    ['ensure a\nsv_enforceGameBuild mpheist4', { gameBuild: 2189 }],
    ['ensure a\nset onesync off', { oneSync: false }],
    ['ensure a\nset onesync_enabled 1', { oneSync: true }],
    ['ensure a', { oneSync: null, gameBuild: null, serverBuild: null }],
  ])('%j', (paste, expected) => {
    expect(serverOf(paste)).toMatchObject(expected);
  });
});

test("an mtaserver.conf gives its resources, but not a comment's or its password", () => {
  const paste = `<config>
    <password>hunter2</password>
    <resource src="admin" startup="1" protected="0" />
    <!-- <resource src="race" startup="1" /> -->
    <resource startup='1' src='Scoreboard'/>
  </config>`;
  expect(serverOf(paste)).toMatchObject({ game: 'mta', resources: ['admin', 'scoreboard'] });
});

describe('a list', () => {
  test.each([
    'oxmysql\nox_lib',
    'OxMySQL, ox_lib,',
    'oxmysql/   ox_lib/',
    '- oxmysql\n- "ox_lib" # for menus',
    '├── oxmysql\n└── ox_lib',
    'resources/[ox]/oxmysql/fxmanifest.lua\nC:\\server\\resources\\[a b]\\[ox]\\ox_lib',
    'total 8\ndrwxr-xr-x 2 me me 4096 Dec 1 10:00 oxmysql\ndrwxr-xr-x 2 me me 4096 Dec 1 10:00 ox_lib',
    ' Directory of C:\\x\n12/01/2026  10:00 AM  <DIR>  oxmysql\n12/01/2026  10:00 AM  <DIR>  ox_lib',
  ])('%j', (paste) => {
    expect(read(paste)).toMatchObject({
      server: { resources: ['oxmysql', 'ox_lib'], categories: [], game: null },
      unrecognised: [],
    });
  });

  test('keeps the names that are known or needed here, and only offers the others', () => {
    expect(read('es_extended\n[maps]\nrare_lib\nmy_job', ['Rare_Lib'])).toMatchObject({
      server: { resources: ['es_extended', 'rare_lib'], categories: ['[maps]'], game: 'gta5' },
      unrecognised: ['my_job'],
    });
  });
});

describe('secrets', () => {
  test.each([
    'hunter2',
    'correct_horse_battery',
    'cfxk_1a2b3c4d5e6f7g8h9i0j_abcde',
    'ensure cfxk_1a2b3c4d5e6f7g8h9i0j_abcde',
    'ensure 0123456789abcdef0123456789abcdef',
    'mysql://root:hunter2@localhost/es_extended',
    'server=localhost;database=es_extended;password=hunter2',
    'rcon_password hunter2;more',
  ])('%j is not kept, in a list or a server.cfg', (secret) => {
    expect(serverOf(`ox_lib\n${secret}`).resources).toEqual(['ox_lib']);
    expect(serverOf(`ensure ox_lib\n${secret}`).resources).toEqual(['ox_lib']);
  });

  test('no password is kept, wherever a paste would hold one', async () => {
    const password = fc.stringMatching(/^[\w.!$%-]{0,20}$/).map((rest) => `zq${rest}`);
    const place = fc.constantFrom('@', 'a, @', 'sv_licenseKey @', 'set x "@"', 'ensure chat @');
    await fc.assert(
      fc.property(password, place, (secret, line) => {
        const paste = `ox_lib\n${line.replace('@', () => secret)}`;
        expect(serialiseServer(serverOf(paste))).not.toContain('zq');
      }),
      { seed: 7 },
    );
  });
});

describe('bad input', () => {
  test.each([
    [' \n# nothing', /No resources found/],
    ['a'.repeat(MAX_PASTE_LENGTH + 1), /over 200,000 characters/],
    [Array.from({ length: MAX_NAMES + 1 }, (_, n) => `ensure r${n}`).join('\n'), /more than 2,000/],
  ])('is refused with its reason (%#)', (paste, reason) => {
    expect(readPaste(paste)).toEqual({ problem: expect.stringMatching(reason) });
  });

  test.each(['[', '"', ' ', '\n', '/', '<resource ', '<config><!--', 'fxserver', 'a;', '1.'])(
    'the longest run of %j ends without a resource',
    (piece) => {
      const reading = readPaste(piece.repeat(Math.floor(MAX_PASTE_LENGTH / piece.length)));
      expect('problem' in reading ? [] : reading.server.resources).toEqual([]);
    },
  );

  test('whatever is read from any text can be stored and read back', async () => {
    const syntax =
      'ensure |stop |exec |provide |set |sv_enforceGameBuild |<resource src=|[|]|"|;|#|/|,|\n|ox_lib|2802';
    const piece = fc.oneof(fc.constantFrom(...syntax.split('|')), fc.string({ unit: 'binary' }));
    await fc.assert(
      fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), (pieces) => {
        const reading = readPaste(pieces.join(''));
        fc.pre('server' in reading);
        expect(parseServer(serialiseServer(reading.server))).toEqual(reading.server);
      }),
      { seed: 7, numRuns: 500 },
    );
  });

  test('corrupt storage, or that of another version, reads as none', () => {
    const stored = JSON.parse(serialiseServer(serverOf('ensure a')));
    const changes = [{ version: 2 }, { resources: [1] }, { game: 'doom' }, { extra: 1 }];
    const damaged = changes.map((change) => JSON.stringify({ ...stored, ...change }));
    for (const json of ['', '{', 'null', '[]', ...damaged]) expect(parseServer(json)).toBeNull();
  });
});
