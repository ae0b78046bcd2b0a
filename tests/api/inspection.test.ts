import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { MB } from '#domain/resources/contents.ts';
import {
  checksumStoredFile,
  inspectStoredFile,
  readStoredEntries,
} from '#server/features/inspection/inspect-stored-file.ts';
import { createServices } from '#server/platform/services.ts';
import { codesOf, HEAD } from '#tests/support/resource-files.ts';
import { store } from '#tests/support/shared-backend.ts';
import { zipOf } from '#tests/support/zip.ts';

const services = createServices(store.env);
const zip = await zipOf(
  {
    'fxmanifest.lua': `${HEAD}version '1.0.0'`,
    'stream/car.yft': randomBytes(9 * MB),
    'config.lua': 'Price = 5',
  },
  { level: 0 },
);
const file = { key: randomUUID(), fileName: 'car.zip', size: zip.length };
await services.storage.put('files', file.key, zip, 'application/zip');

test('a stored zip is inspected, and compared with the version in the form', async () => {
  const { inspection, files } = await inspectStoredFile(services, file, { version: '1.1.0' });
  expect(inspection.resources).toMatchObject([{ name: 'car', version: '1.0.0' }]);
  expect(codesOf(inspection)).toEqual(['version_mismatch']);
  expect(files).toHaveLength(3);
});

test('the checksum covers every part of a large file', async () => {
  const expected = createHash('sha256').update(zip).digest('hex');
  expect(await checksumStoredFile(services, file.key)).toBe(expected);
});

test('chosen entries are read, without those absent or too large', async () => {
  const paths = ['config.lua', 'stream/car.yft', 'absent.lua'];
  const entries = await readStoredEntries(services, file, paths, MB);
  const texts = [...entries].map(([path, bytes]) => [path, Buffer.from(bytes).toString()]);
  expect(texts).toEqual([['config.lua', 'Price = 5']]);
});
