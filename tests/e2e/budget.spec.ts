import { gzipSync } from 'node:zlib';
import { expect, test, visit } from '#tests/support/browser.ts';

const BUDGET_BYTES = 95_000;

for (const path of ['/', '/packages', '/packages/advanced-garage']) {
  test(`${path} loads at most 95 KB of gzipped JavaScript before any interaction`, async ({
    page,
  }) => {
    const downloads: Promise<[string, Buffer]>[] = [];
    page.on('response', (response) => {
      if (response.headers()['content-type']?.includes('javascript')) {
        downloads.push(response.body().then((body) => [new URL(response.url()).pathname, body]));
      }
    });

    await visit(page, path);
    await page.waitForLoadState('networkidle');

    const inline = await page.locator('script:not([src], [type*="json"])').allTextContents();
    const scripts = new Map(await Promise.all(downloads));
    expect(scripts.size).toBeGreaterThan(0);
    scripts.set('inline scripts', Buffer.from(inline.join('\n')));
    const sizes = [...scripts].map(([name, body]) => ({ name, bytes: gzipSync(body).length }));
    const total = sizes.reduce((sum, { bytes }) => sum + bytes, 0);

    console.log(`${path}: ${(total / 1000).toFixed(1)} KB of gzipped JavaScript`);
    const breakdown = sizes.map(({ name, bytes }) => `${bytes}\t${name}`).join('\n');
    expect(total, breakdown).toBeLessThanOrEqual(BUDGET_BYTES);
  });
}
