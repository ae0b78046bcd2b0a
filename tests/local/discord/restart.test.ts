import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ROLES } from '#local/discord/community.ts';
import { startDiscord } from '#local/discord/index.ts';

test('members keep their roles over a restart', async () => {
  const dataDir = await mkdtemp(join(tmpdir(), 'scriptyard-discord-'));
  onTestFinished(() => rm(dataDir, { recursive: true }));
  const options = { dataDir, storeUrl: 'http://localhost:1' };

  const first = await startDiscord(options);
  first.community.putPerson({ ...first.community.signIn('player'), roles: [ROLES.customer.id] });
  await first.stop();

  const second = await startDiscord(options);
  const members = await (await fetch(second.url)).text();
  await second.stop();
  expect(members).toMatch(/player<\/strong>\s*<p class="muted">Customer</);
});
