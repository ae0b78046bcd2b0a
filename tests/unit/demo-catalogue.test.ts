import { createHash } from 'node:crypto';
import { TextWriter, Uint8ArrayReader, ZipReader } from '@zip.js/zip.js';
import sharp from 'sharp';
import { describe, expect, test, vi } from 'vitest';
import { demoCategories, demoScripts } from '#local/demo/catalogue/index.ts';

const digest = (bytes) => createHash('sha256').update(bytes).digest('hex');
const withStatus = (status) => demoScripts.filter((script) => script.status === status);

async function unzip(bytes) {
  const reader = new ZipReader(new Uint8ArrayReader(bytes), { checkSignature: true });
  const files = new Map();
  for (const entry of await reader.getEntries()) {
    files.set(entry.filename, await entry.getData(new TextWriter()));
  }
  return files;
}

/** The resource's own files that a manifest names; `@other/file.lua` is another resource's. */
function filesNamedBy(manifest) {
  return [...manifest.matchAll(/^(?:\w+_scripts?|files?|ui_page) (\{[^}]*\}|'.*')/gm)]
    .flatMap(([, value]) => [...value.matchAll(/'([^']+)'/g)].map(([, name]) => name))
    .filter((name) => !name.startsWith('@'));
}

describe('the demo catalogue', () => {
  test('has ten active scripts, one coming soon and one draft', () => {
    expect(withStatus('active')).toHaveLength(10);
    expect(withStatus('coming_soon')).toHaveLength(1);
    expect(withStatus('draft')).toHaveLength(1);
    expect(new Set(demoScripts.map(({ id }) => id)).size).toBe(12);
  });

  test('offers a free script, two real discounts and three featured scripts', () => {
    const active = withStatus('active');
    expect(active.some(({ priceCents }) => priceCents === 0)).toBe(true);
    expect(active.filter(({ sale, priceCents }) => sale?.priceCents < priceCents)).toHaveLength(2);
    expect(active.filter(({ featured }) => featured)).toHaveLength(3);
  });

  test('features Advanced Garage at its full price of 24.99', () => {
    const garage = demoScripts.find(({ id }) => id === 'advanced-garage');
    expect(garage).toMatchObject({ priceCents: 2499, status: 'active', featured: true });
    expect(garage.sale).toBeUndefined();
  });

  test('fills all five categories, and files one script under three', () => {
    const names = demoCategories.map(({ name }) => name);
    expect(names).toHaveLength(5);
    expect(new Set(demoScripts.flatMap(({ categories }) => categories))).toEqual(new Set(names));
    expect(demoScripts.filter(({ categories }) => categories.length === 3)).toHaveLength(1);
  });

  test('never uses a picture twice', async () => {
    const pictures = (await Promise.all(demoScripts.map((script) => script.pictures()))).flat();
    expect(new Set(pictures.map(digest)).size).toBe(pictures.length);
  });

  test('builds the same zip whatever the date', async () => {
    const [script] = demoScripts;
    const today = await script.file();
    vi.setSystemTime('2040-06-01');
    const later = await script.file().finally(() => vi.useRealTimers());
    expect(digest(later.bytes)).toBe(digest(today.bytes));
  });
});

describe.each(demoScripts)('$name', (script) => {
  test('has its slug for an id and a summary that fits a card', () => {
    expect(script.id).toBe(script.name.toLowerCase().replaceAll(' ', '-'));
    expect(script.shortDescription.length).toBeLessThanOrEqual(160);
  });

  test('downloads as one resource whose manifest agrees with its files and listing', async () => {
    const files = await unzip((await script.file()).bytes);
    const paths = [...files.keys()];
    expect(paths.filter((name) => !name.startsWith(`${script.id}/`))).toEqual([]);
    expect(files.get(`${script.id}/README.md`)).toContain('demo content');

    const manifest = files.get(`${script.id}/fxmanifest.lua`);
    expect(manifest).toMatch(/^fx_version 'cerulean'$/m);
    expect(manifest).toMatch(
      script.compatibility.includes('RedM') ? /^game 'rdr3'\s+rdr3_warning /m : /^game 'gta5'$/m,
    );
    expect(/^version '(.+)'$/m.exec(manifest)?.[1]).toBe(script.version);

    const named = new Set(filesNamedBy(manifest).map((name) => `${script.id}/${name}`));
    const loadable = paths.filter((name) => !/(fxmanifest\.lua|\.md|\.sql)$/.test(name));
    expect(named).toEqual(new Set(loadable));
  });

  test('has a thumbnail and screenshots, each a 1280x720 WebP under 60 KB', async () => {
    const pictures = await script.pictures();
    expect([2, 3]).toContain(pictures.length);
    for (const picture of pictures) {
      expect(await sharp(picture).metadata()).toMatchObject({
        format: 'webp',
        width: 1280,
        height: 720,
      });
      expect(picture.length).toBeLessThan(60_000);
    }
  });
});
