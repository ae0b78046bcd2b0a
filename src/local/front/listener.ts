import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { getRequestListener } from '@hono/node-server';
import { hasErrorCode } from './error-code.ts';

export type FrontHandler = (request: Request, ip: string) => Response | Promise<Response>;
export type UpgradeHandler = (request: IncomingMessage, socket: Duplex, head: Buffer) => void;

export interface Listener extends Disposable {
  port: number;
  /** Requests get 503 before this call, and again after its result is disposed. */
  serve(handler: FrontHandler, upgrade?: UpgradeHandler): Disposable;
}

const notReady: FrontHandler = () =>
  new Response('The store is starting or stopping. Try again in a moment.', {
    status: 503,
    headers: { 'retry-after': '2', refresh: '2' },
  });

/** Listens on both loopback addresses, because `localhost` may mean either. */
export async function openListener(wantedPort: number): Promise<Listener> {
  let handler = notReady;
  const servers: Server[] = [];
  const onRequest = getRequestListener(
    (request, { incoming }) => handler(request, incoming.socket.remoteAddress ?? ''),
    // The function must see the standard Request and Response, as it does on Netlify.
    { overrideGlobalObjects: false },
  );

  async function listen(host: string, port: number): Promise<number> {
    // Node's five seconds would close connections just as a busy client reuses them.
    const server = createServer({ keepAliveTimeout: 65_000 }, (request, response) => {
      void onRequest(request, response);
    });
    await once(server.listen(port, host), 'listening');
    servers.push(server);
    return (server.address() as AddressInfo).port;
  }

  function close(): void {
    for (const server of servers) server.close().closeAllConnections();
  }

  const port = await listen('127.0.0.1', wantedPort);
  await listen('::1', port).catch((error: unknown) => {
    const hasNoIpv6 = hasErrorCode(error, 'EADDRNOTAVAIL', 'EAFNOSUPPORT');
    if (hasNoIpv6) return;
    close();
    throw error;
  });

  return {
    port,
    serve(app, upgrade) {
      handler = app;
      if (upgrade) for (const server of servers) server.on('upgrade', upgrade);
      return { [Symbol.dispose]: () => (handler = notReady) };
    },
    [Symbol.dispose]: close,
  };
}
