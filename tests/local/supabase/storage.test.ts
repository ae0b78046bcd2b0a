import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { afterAll, describe, expect, test } from 'vitest';
import { startBackend } from './backend.ts';

const backend = await startBackend();
afterAll(backend.dispose);
const media = backend.service.storage.from('media');
const files = backend.service.storage.from('files');
const staging = backend.service.storage.from('staging');

const DIGITS = '0123456789';
const PNG = { 'Content-Type': 'image/png' };

async function ok<Data>(reply: PromiseLike<{ data: Data | null; error: unknown }>) {
  const { data, error } = await reply;
  if (data === null) throw error;
  return data;
}

async function stored(bucket = files, key = `${randomUUID()}/file.zip`) {
  await ok(bucket.upload(key, Buffer.from(DIGITS), { contentType: 'image/png' }));
  return key;
}

const uploadUrl = async (bucket = staging, key: string = randomUUID()) =>
  (await ok(bucket.createSignedUploadUrl(key))).signedUrl;
const downloadUrl = async (key: string, seconds = 60) =>
  (await ok(files.createSignedUrl(key, seconds))).signedUrl;
const put = (url: string, body: BodyInit) =>
  fetch(url, { method: 'PUT', body, headers: PNG, duplex: 'half' } as RequestInit);
const textOf = async (bucket: typeof files, key: string) => (await ok(bucket.download(key))).text();

describe('a signed upload', () => {
  test('is open to a browser on another origin', async () => {
    const url = await uploadUrl();
    const Origin = 'http://localhost:4321';
    const preflight = await fetch(url, {
      method: 'OPTIONS',
      headers: {
        Origin,
        'Access-Control-Request-Method': 'PUT',
        'Access-Control-Request-Headers': 'content-type,x-upsert',
      },
    });
    expect(Object.fromEntries(preflight.headers)).toMatchObject({
      'access-control-allow-origin': '*',
      'access-control-allow-methods': expect.stringContaining('PUT'),
      'access-control-allow-headers': 'content-type,x-upsert',
    });
    const response = await fetch(url, { method: 'PUT', body: DIGITS, headers: { Origin } });
    expect(response.status).toBe(200);
    expect(response.headers.get('access-control-allow-origin')).toBe('*');
  });

  test('takes one body, even when several arrive together', async () => {
    const url = await uploadUrl(staging, 'once');
    const bodies = ['first', 'second', 'third'];
    const statuses = await Promise.all(bodies.map(async (body) => (await put(url, body)).status));
    expect(statuses.toSorted()).toEqual([200, 400, 400]);
    expect(await (await put(url, 'late')).json()).toMatchObject({ statusCode: '409' });
    expect(await textOf(staging, 'once')).toBe(bodies[statuses.indexOf(200)]);
  });

  test.each([
    ['declared', (size: number) => new Uint8Array(size)],
    ['undeclared', (size: number) => new Blob([new Uint8Array(size)]).stream()],
  ])('of %s length is held to the bucket’s limit', async (_, body) => {
    const url = await uploadUrl(media);
    expect((await put(url, body(1001))).status).toBe(413);
    expect((await put(url, body(5_000_000))).status).toBe(413);
    expect((await put(url, body(1000))).status).toBe(200);
  });

  test('of 100 MB can be moved to another bucket and downloaded whole', async () => {
    const bytes = Buffer.alloc(100 * 1024 * 1024, randomBytes(4099));
    expect((await put(await uploadUrl(staging, 'big'), bytes)).status).toBe(200);
    await ok(staging.move('big', 'v1/big.zip', { destinationBucket: 'files' }));
    expect((await staging.info('big')).error).toMatchObject({ statusCode: '404' });

    const digest = createHash('sha1');
    const response = await fetch(await downloadUrl('v1/big.zip'));
    for await (const chunk of response.body ?? []) digest.update(chunk);
    expect(digest.digest('hex')).toBe(createHash('sha1').update(bytes).digest('hex'));
  });
});

describe('an object', () => {
  test('reports its size and type', async () => {
    expect(await ok(files.info(await stored()))).toMatchObject({
      size: 10,
      contentType: 'image/png',
    });
  });

  test('can be uploaded as a Blob, and replaced with upsert alone', async () => {
    const key = await stored();
    expect((await files.upload(key, new Blob(['new']))).error).toMatchObject({ statusCode: '409' });
    await ok(files.upload(key, new Blob(['new']), { upsert: true }));
    expect(await textOf(files, key)).toBe('new');
  });

  test('leaves its copy behind when removed', async () => {
    const key = await stored();
    const copy = await ok(files.copy(key, 'copy.png', { destinationBucket: 'media' }));
    expect(copy.path).toBe('media/copy.png');
    expect(await ok(files.remove([key, 'absent']))).toMatchObject([{ name: key }]);
    expect((await files.download(key)).data).toBeNull();
    expect(await textOf(media, 'copy.png')).toBe(DIGITS);
  });

  test('is listed in its own folder, after the subfolders', async () => {
    for (const key of ['a_b/1.zip', 'a_b/2.zip', 'a_b/sub/3.zip', 'axb/4.zip', 'a_bc/5.zip']) {
      await stored(files, key);
    }
    expect(await ok(files.list('a_b'))).toMatchObject([
      { name: 'sub', id: null },
      { name: '1.zip', metadata: { size: 10 } },
      { name: '2.zip' },
    ]);
    expect(await ok(files.list('a_b', { offset: 1, limit: 1 }))).toMatchObject([{ name: '1.zip' }]);
  });

  test('takes only the keys that hosted Storage takes', async () => {
    const key = await stored(files, 'garage (v2).zip');
    expect(await (await fetch(await downloadUrl(key))).text()).toBe(DIGITS);
    expect((await files.upload('[esx].zip', 'x')).error?.message).toContain('Invalid key');
    expect((await files.move(key, 'café.zip')).error?.message).toContain('Invalid key');
  });

  test('in a private bucket is closed to the publishable key', async () => {
    const key = await stored(files, 'private.zip');
    const outsider = backend.anonymous.storage.from('files');
    expect((await outsider.list()).data).toEqual([]);
    expect((await outsider.download(key)).data).toBeNull();
    expect((await outsider.info(key)).data).toBeNull();
    expect((await outsider.createSignedUrl(key, 60)).data).toBeNull();
    expect((await outsider.createSignedUploadUrl('new.zip')).data).toBeNull();
    expect((await outsider.upload('new.zip', 'x')).data).toBeNull();
    expect((await outsider.remove([key])).data).toEqual([]);
    expect((await fetch(files.getPublicUrl(key).data.publicUrl)).status).toBe(400);
  });
});

describe('a download', () => {
  const nameOf = (response: Response) =>
    decodeURIComponent(response.headers.get('content-disposition')?.split("UTF-8''")[1] ?? '');

  test('is named by the download option', async () => {
    const link = await ok(files.createSignedUrl(await stored(), 60, { download: 'my garage.zip' }));
    expect(nameOf(await fetch(link.signedUrl))).toBe('my garage.zip');
  });

  // supabase-js encodes its download option twice and Storage decodes it once, so names like these go on the URL.
  test.each(['[esx] garage (v2).zip', 'café’s 100%.zip', '9.41\u202fAM.zip', 'a"\r\nb.zip'])(
    'can be named %j',
    async (name) => {
      const url = new URL(await downloadUrl(await stored()));
      url.searchParams.set('download', name);
      expect(nameOf(await fetch(url))).toBe(name);
    },
  );

  test.each([
    ['bytes=2-4', 206, 'bytes 2-4/10', '234'],
    ['bytes=0-0', 206, 'bytes 0-0/10', '0'],
    ['bytes=7-', 206, 'bytes 7-9/10', '789'],
    ['bytes=-2', 206, 'bytes 8-9/10', '89'],
    ['bytes=8-99', 206, 'bytes 8-9/10', '89'],
    ['bytes=10-', 416, 'bytes */10', ''],
    ['bytes=4-2', 200, null, DIGITS],
  ])('answers Range: %s on signed and public URLs', async (Range, ...expected) => {
    const publicUrl = media.getPublicUrl(await stored(media)).data.publicUrl;
    for (const url of [await downloadUrl(await stored()), publicUrl]) {
      const response = await fetch(url, { headers: { Range } });
      expect([
        response.status,
        response.headers.get('content-range'),
        await response.text(),
      ]).toEqual(expected);
    }
  });

  test('answers 400 once its link has expired', async () => {
    const url = await downloadUrl(await stored(), 1);
    await expect.poll(async () => (await fetch(url)).status, { timeout: 10_000 }).toBe(400);
  });

  test('answers 400 to an altered token, or to one for another object', async () => {
    const [key, other] = [await stored(), await stored()];
    const url = await downloadUrl(key);
    expect((await fetch(url)).status).toBe(200);
    expect((await fetch(url.replace(/[^.]+$/, 'A'.repeat(43)))).status).toBe(400);
    expect((await fetch(url.replace(key, other))).status).toBe(400);
  });
});
