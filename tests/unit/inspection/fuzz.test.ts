import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findSecrets } from '#domain/resources/checks/secrets.ts';
import { expandGlob } from '#domain/resources/glob.ts';
import { inspection } from '#domain/resources/inspection.ts';
import {
  codesOf,
  HEAD,
  inspectBytes,
  inspectFiles,
  inspectGarage,
} from '#tests/support/resource-files.ts';
import { zipOf } from '#tests/support/zip.ts';

fc.configureGlobal({ seed: 20_262, numRuns: 500 });

const textFrom = (pieces: string[], maxLength = 40) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: 'max' }).map((parts) => parts.join(''));
const anyBytes = fc.uint8Array({ maxLength: 200 });

const LUA = [
  ...' \n\r\\\'"`{}()[],;.=?*@/\0é',
  ...['--', '[[', ']]', '/*', '*/', '..', '+=', '<const>', ' in ', ' for ', ' defer ', ' end '],
];
const STATEMENTS = [
  ...["version '\\0' ", 'files { a, { b } } ', "local a = '*' ", 'a = a .. a ', 'b = { a, b } '],
  ...[
    'ui_page(a) ',
    "file '@/' ",
    'dependency(b) ',
    'if a then game(a) end ',
    "a 'x' 'y' ",
    'b[1] = a ',
  ],
];
const XML = [
  ...'<>"\'/&= ',
  ...['<meta>', '</meta>', '<info version="', '<include resource="a"/>', '<script src="', '"/>'],
  ...[
    '<!--',
    '-->',
    '<![CDATA[',
    '<!DOCTYPE a [',
    '<!ENTITY a "&a;">',
    ']>',
    '&#0;',
    '<__proto__>',
  ],
];

function expectStorable(result: unknown) {
  expect(inspection.safeParse(result).success).toBe(true);
  expect(JSON.stringify(result)).not.toContain('\\u0000');
}

test.each([
  ['fxmanifest.lua', fc.oneof(textFrom(LUA), textFrom(STATEMENTS), anyBytes)],
  [
    'meta.xml',
    fc.oneof(
      textFrom(XML).map((text) => `<meta>${text}</meta>`),
      textFrom(XML),
    ),
  ],
])('any %s gives an inspection', async (name, contents) => {
  const property = fc.asyncProperty(contents, async (content) => {
    expectStorable(await inspectFiles({ [`a/${name}`]: content, 'a/b.lua': content }));
  });
  await fc.assert(property);
});

test('a zip with any bytes changed gives an inspection', async () => {
  const zip = await zipOf(
    { 'a/fxmanifest.lua': `${HEAD}file '*.lua'`, 'a/b.lua': 'x = 1' },
    { lastModDate: new Date(2025, 0, 1) },
  );
  const changes = fc.array(fc.tuple(fc.nat(zip.length - 1), fc.nat(255)), { minLength: 1 });
  const property = fc.asyncProperty(changes, async (edits) => {
    const changed = Uint8Array.from(zip);
    for (const [at, value] of edits) changed[at] = value;
    expectStorable((await inspectBytes(changed)).inspection);
  });
  await fc.assert(property);
});

test('a glob matches what the same pattern does as a regular expression', async () => {
  const meanings: Record<string, string> = { '**/': '(?:.*/)?', '**': '.*', '*': '[^/]*' };
  const globs = textFrom(['a', 'b', '/', '*', '**'], 5).filter(
    (glob) => glob.includes('*') && !glob.includes('***'),
  );
  const property = fc.property(globs, textFrom(['a', 'b', '/'], 6), (glob, path) => {
    const source = glob.replace(/\*\*\/|\*\*?/g, (stars) => meanings[stars] ?? '');
    const expected = new RegExp(`^${source}$`).test(path) ? [path] : [];
    expect(expandGlob(glob, [path], { steps: Infinity })).toEqual(expected);
  });
  await fc.assert(property, { numRuns: 2000 });
});

test.each([
  ['deep tables', `files ${'{'.repeat(100_000)}${'}'.repeat(100_000)}`, ['manifest_syntax']],
  ['a doubling table', `local a = { 'x' } ${'a = { a, a } '.repeat(99)}`, ['manifest_syntax']],
  ['a doubling string', `local a = 'x' ${'a = a .. a '.repeat(99)} version(a)`, []],
  ['an endless loop', 'while true do end', []],
  ['a backtracking glob', `file '${'*a'.repeat(100)}*b*'`, []],
  ['a huge manifest', ' '.repeat(300_000), ['manifest_too_large']],
])('%s ends', async (_, manifest, codes) => {
  expect(codesOf(await inspectGarage(manifest, { ['a'.repeat(400)]: '' }))).toEqual(codes);
});

test.each([
  'mysql://a:',
  'user=a',
  ';pwd=',
  "password='",
  'cfxk_xxxx',
  'sv_licenseKey ',
  'dbConnect("mysql",',
])('a megabyte of %s holds no secret', (piece) =>
  expect(findSecrets(piece.repeat(1e6 / piece.length), 'a.lua')).toEqual([]),
);
