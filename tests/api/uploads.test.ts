import { expect, test } from 'vitest';
import { samplePicture, sampleZip } from '#tests/support/sample-files.ts';
import { store } from '#tests/support/shared-backend.ts';
import {
  adminAccount,
  adminApi,
  publishScript,
  scriptFields,
  upload,
} from '#tests/support/store-data.ts';

const admin = await adminApi(store);
const { token } = await adminAccount(store);
const zip = await sampleZip();
const png = await samplePicture();

async function saveWith(field: string, kind: string, name: string, bytes: Uint8Array) {
  const body = await scriptFields(store, { [field]: await upload(store, kind, name, bytes) });
  return store.call('POST /scripts', { token, body });
}

test.each(['[esx] garage (v2).zip', 'café №1 & 100%.ZIP', 'saved 9.41\u202fAM.zip'])(
  'a file named %s uploads, and downloads under its name',
  async (name) => {
    const { data } = await saveWith('script_upload', 'script', name, zip);
    const response = await fetch((await admin(`GET /admin/scripts/${data.id}/file`)).url);
    const encoded = /filename\*=UTF-8''([^;]+)/.exec(
      response.headers.get('content-disposition') ?? '',
    );
    expect(decodeURIComponent(encoded?.[1] ?? '')).toBe(name);
    expect(Buffer.from(await response.arrayBuffer())).toEqual(zip);
  },
);

test("a picture's bytes decide its type, not its name", async () => {
  const { data } = await saveWith(
    'thumbnail_upload',
    'image',
    'cover.png',
    await samplePicture('webp'),
  );
  expect((await fetch(data.thumbnail_url)).headers.get('content-type')).toBe('image/webp');
});

test.each([
  ['image', 'cover.png', Buffer.from('<svg onload="x()"/>'), 'cover.png is not a PNG'],
  ['script', 'a.zip', png, 'a.zip is not a zip file'],
  ['script', 'a.zip', zip.subarray(0, 60), 'a.zip is damaged'],
  ['script', 'a.lua', zip, 'a.lua is really a zip file'],
])('the %s %s is refused for what it holds', async (kind, name, bytes, message) => {
  const field = kind === 'image' ? 'thumbnail_upload' : 'script_upload';
  expect((await saveWith(field, kind, name, bytes)).message).toContain(message);
});

test.each([
  ['with a byte-order mark', Buffer.from('\ufeffprint("hé")\r\n')],
  ['as UTF-16', Buffer.from('\ufeffprint("hé")', 'utf16le')],
  ['in Latin-1', Buffer.from('print("hé")', 'latin1')],
  ['starting with PK', Buffer.from('PKG = {}')],
])('a Lua file saved %s is accepted', async (_, bytes) => {
  expect((await saveWith('script_upload', 'script', 'main.lua', bytes)).status).toBe(201);
});

test.each([
  [{ kind: 'script', name: 'a.zip', size: 100 * 1024 * 1024 + 1 }, 'too_large'],
  [{ kind: 'image', name: 'a.png', size: 10 * 1024 * 1024 + 1 }, 'too_large'],
  [{ kind: 'script', name: 'a.exe', size: 1 }, 'unsupported_type'],
])('%j is refused before any bytes are sent', async (body, code) => {
  expect((await store.call('POST /admin/uploads', { token, body })).code).toBe(code);
});

test('a file larger than it was announced is refused', async () => {
  using _ = store.reconfigure({ MAX_SCRIPT_FILE_MB: '1' });
  const { id, url } = await admin('POST /admin/uploads', {
    kind: 'script',
    name: 'a.zip',
    size: 1,
  });
  await fetch(url, { method: 'PUT', body: await sampleZip({ big: Buffer.alloc(1_100_000) }) });
  const body = await scriptFields(store, { script_upload: id });
  expect((await store.call('POST /scripts', { token, body })).code).toBe('too_large');
});

test('a signed URL cannot replace a file that was accepted', async () => {
  const { id, url } = await admin('POST /admin/uploads', {
    kind: 'script',
    name: 'a.zip',
    size: zip.length,
  });
  await fetch(url, { method: 'PUT', body: zip });
  const script = await publishScript(store, { script_upload: id });
  await fetch(url, { method: 'PUT', body: 'something else' });
  const response = await fetch((await admin(`GET /admin/scripts/${script.id}/file`)).url);
  expect(Buffer.from(await response.arrayBuffer())).toEqual(zip);
});

test('a script can be saved and edited as a multipart form', async () => {
  const { thumbnail_upload, script_upload, ...fields } = await scriptFields(store, {
    is_featured: true,
    version: '2',
  });
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    form.set(name, typeof value === 'string' ? value : JSON.stringify(value));
  }
  form.set('script', new File([zip], 'a.zip'));
  for (const name of ['thumbnail', 'screenshots', 'screenshots'])
    form.append(name, new File([Buffer.from(png)], 'a.png'));
  const { data } = await store.call('POST /scripts', { token, body: form });
  expect(data).toMatchObject({
    price: 10,
    version: '2',
    is_featured: true,
    features: ['One thing'],
    file_size: zip.length,
  });

  const edit = new FormData();
  edit.set('deletedScreenshots', JSON.stringify([data.additional_images[0]]));
  edit.set('deleteThumbnail', 'true');
  expect((await store.call(`PUT /scripts/${data.id}`, { token, body: edit })).data).toMatchObject({
    thumbnail_url: null,
    additional_images: [data.additional_images[1]],
  });
});

test('an upload that is never used is swept after a day', async () => {
  const id = await upload(store, 'script', 'a.zip', zip);
  const isStaged = async () =>
    (await store.supabase.storage.from('staging').info(id)).error === null;
  await store.runJobs();
  expect(await isStaged()).toBe(true);
  await store.query("update uploads set created_at = now() - interval '25 hours' where id = $1", [
    id,
  ]);
  await store.runJobs();
  expect(await isStaged()).toBe(false);
});
