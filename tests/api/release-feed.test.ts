import { XMLParser } from 'fast-xml-parser';
import { expect, test } from 'vitest';
import { publishRelease } from '#tests/support/releases.ts';
import { store } from '#tests/support/shared-backend.ts';
import { adminApi, publishScript, unique } from '#tests/support/store-data.ts';

const parser = new XMLParser({ htmlEntities: true });
const fetchFeed = (id: string) => fetch(`${store.url}/api/scripts/${id}/feed`);

test('a feed has a release at once, and its text stays text', async () => {
  const name = unique('Tom & <Jerry>');
  const { id } = await publishScript(store, { name });
  const changelog = 'Fixes </content> & "quotes" ]]> 🚗';
  const fields = { changelog: `${changelog}\uFFFF\u0008`, is_security_fix: true };
  const release = await publishRelease(store, id, '2.0.0', fields);

  const response = await fetchFeed(id);
  expect(response.headers.get('Content-Type')).toBe('application/atom+xml; charset=utf-8');
  expect(response.headers.get('Netlify-CDN-Cache-Control')).toContain('public');
  const { feed } = parser.parse(await response.text());
  expect(feed.title).toBe(`${name} releases`);
  expect(feed.entry).toHaveLength(2);
  expect(feed.entry[0]).toMatchObject({
    id: `urn:uuid:${release.id}`,
    title: `${name} 2.0.0 (security fix)`,
    content: changelog,
  });

  const admin = await adminApi(store);
  await admin(`POST /admin/scripts/${id}/releases/${release.id}/withdraw`, { reason: 'Broken' });
  expect(await (await fetchFeed(id)).text()).toContain('2.0.0 (security fix) (withdrawn)');
});

test('a draft has no feed', async () => {
  const { id } = await publishScript(store, { status: 'draft' });
  expect((await fetchFeed(id)).status).toBe(404);
});
