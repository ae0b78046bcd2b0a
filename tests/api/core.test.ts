import { expect, test, vi } from 'vitest';
import { endpoints } from '#domain/api/endpoints.ts';
import { store } from '#tests/support/shared-backend.ts';
import { adminAccount } from '#tests/support/store-data.ts';

const routes = Object.keys(endpoints).map((id) => ({
  id,
  route: id.replace(/\{\w+\}/g, 'x'),
}));

test('a failure has the envelope, a code and the id of its request', async () => {
  const { headers, ...reply } = await store.call('GET /no-such-thing');
  expect(reply).toEqual({
    status: 404,
    success: false,
    code: 'not_found',
    message: 'The API has no such address.',
    requestId: headers.get('x-request-id'),
  });
  expect((await store.call('DELETE /health')).headers.get('allow')).toBe('GET');
});

test.each([
  ['broken JSON', '{"email":', 'application/json', 'invalid_input'],
  ['a form', 'email=a', 'application/x-www-form-urlencoded', 'unsupported_type'],
  ['more than a megabyte', `"${'x'.repeat(1_100_000)}"`, 'application/json', 'too_large'],
  ['a NUL', '{"email":"a@example.com","password":"a\\u0000"}', 'application/json', 'invalid_input'],
])('a body with %s is refused', async (_, body, type, code) => {
  const reply = await store.call('POST /auth/login', { body, headers: { 'content-type': type } });
  expect(reply.code).toBe(code);
});

test.each(['%00', '%E0%A4%A'])('the id %s is refused, not looked up', async (id) => {
  expect((await store.call(`GET /scripts/${id}`)).code).toBe('invalid_input');
});

test('only replies that are the same for everyone may be cached, by their query', async () => {
  const { token } = await adminAccount(store);
  const cacheable = [];
  for (const { id, route } of routes.filter(({ id }) => id.startsWith('GET'))) {
    const { headers } = await store.call(`${route}?since=0&_t=1`, { token });
    if (headers.has('netlify-cdn-cache-control')) {
      cacheable.push(id);
      expect(headers.get('netlify-vary')).toBe('query=since');
    } else {
      expect(headers.get('cache-control'), id).toBe('private, no-store');
    }
  }
  expect(cacheable).toEqual([
    'GET /store',
    'GET /catalogue/changes',
    'GET /scripts',
    'GET /scripts/categories',
    'GET /bundles',
  ]);
});

test('the OpenAPI document describes every endpoint from its schemas', async () => {
  const { paths } = await store.call('GET /openapi.json');
  for (const { id } of routes) {
    const [method = '', path = ''] = id.split(' ');
    expect(paths[path], id).toHaveProperty(method.toLowerCase());
  }
  const { schema } = paths['/auth/login'].post.requestBody.content['application/json'];
  expect(schema.required).toEqual(['email', 'password']);
});

test('a log line names the route and the request, and no token, password or address', async () => {
  using _ = store.reconfigure({ LOG_LEVEL: 'info' });
  using output = vi.spyOn(console, 'info').mockReturnValue();
  const body = { password: 'a secret password' };
  const { requestId } = await store.call('POST /auth/reset-password/secret-token', { body });
  const line = output.mock.calls.flat().find((text) => text.includes(requestId));
  expect(JSON.parse(line)).toMatchObject({
    route: 'POST /auth/reset-password/{token}',
    status: 400,
  });
  expect(line).not.toContain('secret');
});
