import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo } from 'node:net';

interface Cut {
  /** How many more requests get through first. */
  after: number;
  /** Whether the first request to be cut is carried out, and only its answer lost. */
  performed?: boolean;
  /** Only requests whose path starts with this count. */
  path?: string;
}

/** A proxy to one of the test's own servers. Cutting it mid-request is what a crash looks like. */
export async function faultyLink(target: string) {
  let cut: Cut | undefined;
  const paths: string[] = [];
  const server = createServer((incoming, outgoing) => {
    paths.push(incoming.url ?? '');
    const counts = cut && incoming.url?.startsWith(cut.path ?? '/');
    const remaining = cut && counts ? cut.after-- : 1;
    if (remaining < 0 || (remaining === 0 && !cut?.performed))
      return void incoming.socket.destroy();

    const { method, headers } = incoming;
    const onward = forward(target + incoming.url, { method, headers }, (reply) => {
      if (remaining === 0) return void reply.resume().on('end', () => incoming.socket.destroy());
      reply.pipe(outgoing.writeHead(reply.statusCode ?? 502, reply.headers));
    });
    incoming.pipe(onward.on('error', () => incoming.socket.destroy()));
  });
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** What each request asked for, oldest first. */
    paths,
    cut: (where: Cut) => void (cut = { ...where }),
    mend: () => void (cut = undefined),
    [Symbol.dispose]: () => void server.close().closeAllConnections(),
  };
}
