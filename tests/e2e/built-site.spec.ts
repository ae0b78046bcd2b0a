import { glob, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '#tests/support/browser.ts';

const SECRET_NAME = /SECRET|PASSWORD|STORE_KEY|BUILD_HOOK/;
/** Names that only the server's code has. */
const SERVER_CODE = ['settle_payment', 'p_token_hash', 'createCipheriv', 'auth/v1/admin'];

test('the built site holds no secret and no server code', async ({ store }) => {
  const secrets = Object.entries(store.env).flatMap(([name, value]) =>
    SECRET_NAME.test(name) && value ? [value] : [],
  );
  expect(secrets.length).toBeGreaterThan(4);
  const site = join(store.dataDir, 'site');
  const files = await Array.fromAsync(
    glob('**/*.{html,js,mjs,css,json,xml,txt,map}', { cwd: site }),
  );
  expect(files.length).toBeGreaterThan(50);

  const leaks = [];
  for (const file of files) {
    // A rebuild may clear an old build away meanwhile.
    const text = await readFile(join(site, file), 'utf8').catch(() => '');
    const found = [...secrets, store.supabasePublishableKey, ...SERVER_CODE].filter((needle) =>
      text.includes(needle),
    );
    if (found.length > 0) leaks.push({ file, found });
  }
  expect(leaks).toEqual([]);
});
