import { crc32 } from 'node:zlib';
import { expect, test } from 'vitest';
import { compareFiles, needsOwnersCare } from '#domain/updates/file-changes.ts';
import { diffLines } from '#server/features/updates/diff-lines.ts';

const listed = (files: Record<string, string>) =>
  Object.entries(files).map(([path, text]) => ({ path, size: text.length, crc32: crc32(text) }));
const changes = (before: Record<string, string>, after: Record<string, string>) =>
  compareFiles(listed(before), listed(after)).map(({ change, path }) => `${change} ${path}`);
const diff = (before: string | Buffer, after: string | Buffer) =>
  diffLines(Buffer.from(before), Buffer.from(after));

test.each([
  ['garage/', 'garage/'],
  ['garage-1.0.0/', 'garage-1.1.0/'],
  ['', 'garage/'],
  ['garage/', ''],
])('a top folder of "%s" that becomes "%s" is no change', (old, next) => {
  expect(
    changes(
      { [`${old}same.lua`]: 'a', [`${old}ui/edited.js`]: 'b', [`${old}gone.lua`]: 'c' },
      { [`${next}same.lua`]: 'a', [`${next}ui/edited.js`]: 'B', [`${next}new.lua`]: 'd' },
    ),
  ).toEqual([`removed ${next}gone.lua`, `added ${next}new.lua`, `changed ${next}ui/edited.js`]);
});

test('a pack that gains a resource keeps the names of the others', () => {
  expect(changes({ 'a/x.lua': '1' }, { 'a/x.lua': '1', 'b/x.lua': '1' })).toEqual([
    'added b/x.lua',
  ]);
});

test('a renaming never hides a file', () => {
  expect(changes({ 'x.lua': '1', 'a/x.lua': '2' }, { 'x.lua': '1' })).toEqual(['removed a/x.lua']);
});

test('config and SQL files are told from code and from tooling', () => {
  const shown = [
    'config.lua',
    'a/sh_Config.lua',
    'a/config/jobs.lua',
    'settings.json',
    'a/1.SQL',
    'a/ServerConfig.lua',
    'a/config2.lua',
  ];
  const others = [
    'a/client.lua',
    'a/tsconfig.json',
    'web/vite.config.js',
    'a/config/logo.png',
    'esx_settings/client.lua',
  ];
  expect([...shown, ...others].filter(needsOwnersCare)).toEqual(shown);
});

test('line endings, a byte-order mark and the last newline are no change', async () => {
  expect(await diff('a\nb\n', '\uFEFFa\r\nb')).toEqual({ hunks: [], not_shown: null });
  expect((await diff('a\nb\n', 'a\r\nc\r\n')).hunks).toEqual([
    { old_start: 1, new_start: 1, lines: [' a', '-b', '+c'] },
  ]);
});

test('a file in an old Windows encoding is still read', async () => {
  const { hunks } = await diff(Buffer.from('é', 'latin1'), Buffer.from('è', 'latin1'));
  expect(hunks[0]?.lines).toEqual(['-é', '+è']);
});

test.each([
  ['escrowed', 'FXAP\u0001\u0000'],
  ['binary', 'a\u0000b'],
  ['too_large', 'line\n'.repeat(5000)],
])('a file that is %s is said to be so', async (reason, content) => {
  expect(await diff('a\n', content)).toEqual({ hunks: [], not_shown: reason });
});
