import { randomBytes } from 'node:crypto';
import { crc32 } from 'node:zlib';
import { expect, test } from 'vitest';
import { MB, uploadLimits } from '#domain/resources/contents.ts';
import { inspectFile } from '#server/features/inspection/inspect-file.ts';
import { codesOf, HEAD, inspectBytes } from '#tests/support/resource-files.ts';
import { type Files, zipOf } from '#tests/support/zip.ts';

const M = 'fxmanifest.lua';
const DIRECTORY_RECORD = 'PK\x01\x02';
const FIELD = { method: 10, size: 24, offset: 42 };

const manifestsAt = (paths: string[]) => Object.fromEntries(paths.map((path) => [path, HEAD]));
const refusalOf = async (zip: Uint8Array) => codesOf((await inspectBytes(zip)).inspection, 'error');

/** Overwrites a field of the last entry in the zip's directory. */
function withField(zip: Buffer, field: keyof typeof FIELD, value: number) {
  const at = zip.lastIndexOf(DIRECTORY_RECORD) + FIELD[field];
  zip.writeUIntLE(value, at, field === 'method' ? 2 : 4);
  return zip;
}

test.each([
  ['one top folder', [`garage/${M}`], ['garage'], []],
  ['a manifest at the root', [M, `inner/${M}`], ['upload'], []],
  ['a branch suffix', [`garage-main/${M}`], ['garage-main'], ['folder_suffix']],
  ['a version suffix', [`garage-1.2.3/${M}`], ['garage-1.2.3'], ['folder_suffix']],
  ['names that only look suffixed', [`bank-v2/${M}`, `esx_main/${M}`], ['bank-v2', 'esx_main'], []],
  ['nested categories', [`[a]/[b]/one/${M}`, `[a]/two/${M}`], ['one', 'two'], []],
  ['a wrapped pack', [`pack-main/[a]/one/${M}`, `pack-main/two/${M}`], ['one', 'two'], []],
  ['a plain folder in a category', [`[a]/one/${M}`, `[a]/old/two/${M}`], ['one'], []],
  ['a dot-folder', [`[a]/.old/${M}`, `[a]/one/${M}`], ['one'], []],
  ['a manifest inside a resource', [`one/${M}`, `one/[x]/two/${M}`], ['one'], []],
  ['macOS junk', [`__MACOSX/two/${M}`, `one/._${M}`, '.DS_Store', `one/${M}`], ['one'], []],
  ['backslashes', [`[a]\\one\\${M}`], ['one'], []],
  ['a leading dot and accents', [`./café/${M}`], ['café'], []],
])('a zip is read with %s', async (_, paths, names, warnings) => {
  const { inspection } = await inspectBytes(await zipOf(manifestsAt(paths)));
  expect(inspection.resources.map(({ name }) => name)).toEqual(names);
  expect(codesOf(inspection)).toEqual(warnings);
});

test.each([{ level: 0 }, { zip64: true }, { dataDescriptor: false }])(
  'a zip written with %j lists its files without junk',
  async (options) => {
    const zip = await zipOf({ [`a/${M}`]: HEAD, 'a/.DS_Store': '' }, options);
    const { files, inspection } = await inspectBytes(zip);
    expect(files).toEqual([{ path: `a/${M}`, size: HEAD.length, crc32: crc32(HEAD) }]);
    expect(inspection.resources[0]?.games).toEqual(['gta5']);
  },
);

test.each(['../x', 'a/../../x', 'a\\..\\..\\x', '/etc/x', '\\\\host\\x', 'C:\\x', 'c:x'])(
  'the path %s is refused',
  async (path) => expect(await refusalOf(await zipOf({ [path]: '' }))).toEqual(['zip_unsafe_path']),
);

test('a link may point inside the zip, but not out of it', async () => {
  const linkTo = (target: string) => zipOf({ 'a/link': target }, { unixMode: 0o120777 });
  expect(await refusalOf(await linkTo('../b'))).toEqual([]);
  expect(await refusalOf(await linkTo('../../b'))).toEqual(['zip_unsafe_path']);
});

test.each([true, false])('an encrypted zip is refused (ZipCrypto: %s)', async (zipCrypto) => {
  const zip = await zipOf({ [M]: HEAD }, { password: 'secret', zipCrypto });
  expect(await refusalOf(zip)).toEqual(['zip_encrypted']);
});

test.each<[string, (zip: Buffer) => Uint8Array]>([
  ['is empty', () => new Uint8Array()],
  ['is cut short', (zip) => zip.subarray(0, -30)],
  ['has a changed byte', (zip) => zip.fill(0, zip.indexOf('cerulean'), zip.indexOf('gta5'))],
  ['overlaps its entries', (zip) => withField(zip, 'offset', 0)],
])('a zip that %s is refused as damaged', async (_, damage) => {
  const zip = await zipOf({ [M]: HEAD, 'a.png': 'picture' }, { level: 0 });
  expect(await refusalOf(damage(zip))).toEqual(['zip_corrupt']);
});

test('a bomb is refused, whether it declares its size or lies', async () => {
  const bomb = () => zipOf({ [M]: ' '.repeat(MB) });
  const declared = withField(await bomb(), 'size', uploadLimits.unpackedBytes + 1);
  expect(await refusalOf(declared)).toEqual(['too_large_unpacked']);
  expect(await refusalOf(withField(await bomb(), 'size', 2000))).toEqual(['zip_corrupt']);
});

test('a zip with too many entries is refused', async () => {
  const zip = await zipOf({ a: '' });
  const [start, end] = [zip.indexOf(DIRECTORY_RECORD), zip.lastIndexOf('PK\x05\x06')];
  const count = uploadLimits.entries + 1;
  const records = Buffer.alloc(count * (end - start), zip.subarray(start, end));
  for (const at of [8, 10]) zip.writeUInt16LE(count, end + at);
  zip.writeUInt32LE(records.length, end + 12);
  const crowded = Buffer.concat([zip.subarray(0, start), records, zip.subarray(end)]);
  expect(await refusalOf(crowded)).toEqual(['too_many_entries']);
});

test('a RAR, a single file and zips that cannot be read are sold as they are', async () => {
  for (const [name, bytes] of [
    ['a.rar', Buffer.from('Rar!\x1A\x07\x00')],
    ['a.lua', Buffer.from('print(1)')],
    ['plain.zip', await zipOf({ 'notes.txt': 'Hello' })],
    ['lzma.zip', withField(await zipOf({ [M]: HEAD }), 'method', 14)],
  ] as const) {
    expect((await inspectBytes(bytes, name)).inspection).toMatchObject({
      inspected: false,
      findings: [{ level: 'info', code: 'not_inspected' }],
    });
  }
});

test('a zip with no files is refused', async () => {
  expect(await refusalOf(await zipOf({}))).toEqual(['empty_upload']);
});

test('a zip with no manifest is still searched for secrets', async () => {
  const zip = await zipOf({ 'bot.js': "connect('mysql://root:Zk93mfQ2x@localhost/db')" });
  expect(codesOf((await inspectBytes(zip)).inspection)).toEqual(['database_password']);
});

test('text scattered through a large zip is fetched only so far, settings first', async () => {
  const files: Files = { [M]: HEAD };
  for (let index = 0; index < 60; index++) {
    Object.assign(files, { [`${index}.lua`]: 'x = 1', [`${index}.ytd`]: new Uint8Array(MB / 2) });
  }
  files['server.cfg'] = 'mysql://root:Zk93mfQ2x@localhost/db';
  const zip = await zipOf(files, { level: 0 });
  const read = async (start: number, end: number) => zip.subarray(start, end);
  const { inspection } = await inspectFile({ size: zip.length, maxGap: MB, read }, 'map.zip');
  expect(inspection.findings).toMatchObject([{ path: 'server.cfg' }, { code: 'partly_checked' }]);
});

test('models and pictures are not read', async () => {
  const files = { [M]: HEAD, 'stream/car.yft': randomBytes(4 * MB), 'a.lua': 'x = = 1' };
  const zip = await zipOf(files, { level: 0 });
  let bytesRead = 0;
  async function read(start: number, end: number) {
    bytesRead += end - start;
    return new Uint8Array(zip.subarray(start, end));
  }
  const { inspection } = await inspectFile({ size: zip.length, read }, 'car.zip');
  expect(inspection.findings).toMatchObject([{ path: 'a.lua' }]);
  expect(bytesRead).toBeLessThan(MB / 4);
});

test('an outage of the storage is not blamed on the zip', async () => {
  const zip = await zipOf({ [M]: HEAD });
  async function read(start: number, end: number) {
    if (end > 4) throw new Error('Storage is down');
    return zip.subarray(start, end);
  }
  await expect(inspectFile({ size: zip.length, read }, 'a.zip')).rejects.toThrow('Storage is down');
});
