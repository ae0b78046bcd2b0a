import { createServer, type IncomingHttpHeaders } from 'node:http';
import { text } from 'node:stream/consumers';
import { listenOnLoopback } from '#local/shared/listen.ts';

interface Answer {
  status: number;
  headers?: Record<string, string>;
}

/** A server on loopback that stands for a seller's webhook, and keeps what it is sent. */
export async function startReceiver() {
  const calls: { path: string; headers: IncomingHttpHeaders; body: string }[] = [];
  const planned: Answer[] = [];
  const server = createServer(async (request, response) => {
    calls.push({ path: request.url ?? '', headers: request.headers, body: await text(request) });
    const { status, headers } = planned.shift() ?? { status: 204 };
    response.writeHead(status, headers).end();
  });
  const port = await listenOnLoopback(server, 0);

  return {
    url: `http://127.0.0.1:${port}`,
    calls,
    bodies: () => calls.map(({ body }) => JSON.parse(body)),
    answerNext: (answer: Answer) => void planned.push(answer),
    [Symbol.dispose]: () => void server.close(),
  };
}
