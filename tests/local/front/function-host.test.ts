import { afterAll, expect, test } from 'vitest';
import { serve } from './serve.ts';

const front = await serve({
  async handler(request, { ip }) {
    const replySize = new URL(request.url).searchParams.get('reply');
    if (replySize) return new Response('x'.repeat(Number(replySize)));
    const headers = new Headers([
      ['set-cookie', 'a=1'],
      ['set-cookie', 'b=2'],
    ]);
    return Response.json({ ip, received: (await request.bytes()).length }, { headers });
  },
});
afterAll(front.close);

const post = (type: string, size: number) =>
  fetch(`${front.url}/api/echo`, {
    method: 'POST',
    headers: { 'content-type': type },
    body: Buffer.alloc(size),
  });

test.each([
  ['application/json', 6_000_000],
  ['multipart/form-data; boundary=x', 4_500_000],
])('a body of %s may have %i bytes and no more', async (type, limit) => {
  expect(await (await post(type, limit)).json()).toMatchObject({ received: limit });
  expect((await post(type, limit + 1)).status).toBe(413);
});

test('a body that does not declare its length is held to the same limit', async () => {
  const body = new Blob([Buffer.alloc(4_600_000)]).stream();
  const reply = await fetch(`${front.url}/api/echo`, { method: 'POST', body, duplex: 'half' });
  expect([reply.status, await reply.text()]).toEqual([413, 'The request is larger than 4.5 MB.']);
});

test('a reply may have 6 MB and no more', async () => {
  expect(await (await fetch(`${front.url}/api/big?reply=6000000`)).text()).toHaveLength(6_000_000);
  expect((await fetch(`${front.url}/api/big?reply=6000001`)).status).toBe(502);
});

test("the caller's address comes from the socket, whatever the headers claim", async () => {
  const headers = { 'x-forwarded-for': '192.0.2.1', 'x-nf-client-connection-ip': '192.0.2.1' };
  const reply = await fetch(`${front.url}/api/echo`, { headers });
  expect(await reply.json()).toMatchObject({ ip: '127.0.0.1' });
});

test('each cookie that the function sets reaches the browser', async () => {
  expect((await fetch(`${front.url}/api/echo`)).headers.getSetCookie()).toEqual(['a=1', 'b=2']);
});
