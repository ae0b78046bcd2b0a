import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, mkdtemp, rm, utimes, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { BlobReader, ZipReader } from '@zip.js/zip.js';
import { expect, onTestFinished, test } from 'vitest';
import { openListener } from '#local/front/listener.ts';
import { resourceZip } from '#tests/support/releases.ts';
import { store } from '#tests/support/shared-backend.ts';
import { adminApi, buy, createBuyer, publishScript, unique } from '#tests/support/store-data.ts';

const admin = await adminApi(store);
const COMMAND = join(import.meta.dirname, '../../scripts/scriptyard.js');
const MANIFEST =
  "fx_version 'cerulean'\ngame 'gta5'\nversion '1.1.0'\nserver_script 'server.lua'\n";

async function workspace(files: Record<string, string | Uint8Array>) {
  const cwd = await mkdtemp(join(tmpdir(), 'publish-'));
  onTestFinished(() => rm(cwd, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(cwd, path)), { recursive: true });
    await writeFile(join(cwd, path), content);
  }
  const { id } = await publishScript(store, { version: '1.0.0' });
  const token = await admin('POST /admin/tokens', { name: unique('CI'), script_ids: [id] });

  async function run(args: string[], settings: Record<string, string> = {}) {
    const env = { SCRIPTYARD_TOKEN: token.secret, SCRIPTYARD_STORE: store.url, ...settings };
    const child = spawn(process.execPath, [COMMAND, 'publish', '--script', id, ...args], {
      cwd,
      env,
    });
    const [out, err, [exit]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    expect(out + err).not.toContain(token.secret);
    return { exit, out, err, ...(args.includes('--json') && JSON.parse(out)) };
  }
  const releases = async () => (await admin(`GET /admin/scripts/${id}/releases`)).releases;
  return { cwd, id, token, run, releases };
}

test('a folder is released under its own name, once however often the job runs', async () => {
  const { cwd, id, token, run, releases } = await workspace({
    'garage/fxmanifest.lua': MANIFEST,
    'garage/server.lua': 'print(1)',
    'garage/.git/config': '[core]',
    'garage/.env': 'SECRET=1',
    'garage/.env.example': 'SECRET=',
    'garage/.vscode/sftp.json': '{}',
    'garage/ui/.npmrc': 'fund=false',
    'garage/.DS_Store': 'junk',
    'notes.md': 'Fixed the door.\n',
  });
  const args = ['garage', '--changelog-file', 'notes.md', '--security', '--json'];
  const racing = await Promise.all([run(args), run(args)]);
  expect(racing.map(({ exit, status }) => `${exit} ${status}`).sort()).toEqual([
    '0 published',
    '0 unchanged',
  ]);
  const [{ sha256, findings }] = racing;
  expect(findings).toContainEqual(expect.objectContaining({ code: 'left_out', path: '.vscode' }));
  expect(await releases()).toMatchObject([
    { version: '1.1.0', changelog: 'Fixed the door.', is_security_fix: true, sha256 },
    { version: '1.0.0' },
  ]);
  const { entries } = await admin(`GET /admin/audit?search=${token.name}`);
  expect(entries).toContainEqual(
    expect.objectContaining({
      action: `Published release with token “${token.name}”`,
      subject_id: id,
    }),
  );

  const buyer = await createBuyer(store);
  await buy(store, buyer, [id]);
  const headers = { authorization: `Bearer ${buyer.token}` };
  const zip = await (await fetch(`${store.url}/api/download/script/${id}`, { headers })).blob();
  expect(
    createHash('sha256')
      .update(await zip.bytes())
      .digest('hex'),
  ).toBe(sha256);
  const inside = await new ZipReader(new BlobReader(zip)).getEntries();
  expect(inside.map(({ filename }) => filename)).toEqual([
    'garage/.env.example',
    'garage/fxmanifest.lua',
    'garage/server.lua',
  ]);

  await utimes(join(cwd, 'garage/server.lua'), 1e9, 1e9);
  expect(await run(args, { TZ: 'Asia/Tokyo' })).toMatchObject({ exit: 0, status: 'unchanged' });
  await writeFile(join(cwd, 'garage/server.lua'), 'print(2)');
  expect(await run(args)).toMatchObject({ exit: 1, code: 'name_taken' });
});

test('warnings stop a release until they are accepted, and a dry run publishes nothing', async () => {
  const { run, releases } = await workspace({ 'sample.zip': await resourceZip('1.1.0') });
  const args = ['sample.zip', '--version', '1.2.0'];
  expect(await run(args)).toMatchObject({
    exit: 1,
    err: expect.stringContaining('[version_mismatch]'),
  });

  args.push('--accept-warnings');
  expect(await run([...args, '--dry-run', '--json'])).toMatchObject({ exit: 0, status: 'ready' });
  expect(await releases()).toHaveLength(1);
  expect(await run(args)).toMatchObject({
    exit: 0,
    out: expect.stringContaining('1.2.0 is published'),
  });
  expect(await releases()).toHaveLength(2);
});

test('the exit code tells a refusal from wrong usage and from an outage', async () => {
  const zip = await resourceZip('1.1.0');
  const { run } = await workspace({ 'sample.zip': zip, 'cut.zip': zip.slice(0, 60) });
  using down = await openListener(0);
  const failure = async (path: string, settings?: Record<string, string>) => {
    const { exit, code } = await run([path, '--json'], settings);
    return `${exit} ${code}`;
  };

  expect(await failure('cut.zip')).toBe('1 invalid_input');
  expect(await failure('sample.zip', { SCRIPTYARD_TOKEN: 'scriptyard_old' })).toBe(
    '1 unauthenticated',
  );
  expect(await failure('sample.zip', { SCRIPTYARD_TOKEN: '' })).toBe('2 usage');
  expect(await failure('missing')).toBe('2 usage');
  expect(await failure('sample.zip', { SCRIPTYARD_STORE: `http://localhost:${down.port}` })).toBe(
    '3 unavailable',
  );
});
