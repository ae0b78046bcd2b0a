import { once } from 'node:events';
import { mkdir } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import {
  openDatabase,
  type DatabaseOptions,
  type Query,
  type Transaction,
} from './database/open-database.ts';
import { createGateway } from './gateway.ts';
import { loadKeys } from './keys.ts';

export type { Query, Transaction };

export interface LocalSupabaseOptions extends DatabaseOptions {
  port?: number;
}

export interface LocalSupabase {
  url: string;
  port: number;
  secretKey: string;
  publishableKey: string;
  /** Runs SQL as the database's owner. */
  query: Query;
  transaction: Transaction;
  stop(): Promise<void>;
}

/** Serves Auth, the Data API and Storage on loopback. The caller keeps other processes out of `dataDir`. */
export async function startLocalSupabase(options: LocalSupabaseOptions): Promise<LocalSupabase> {
  await mkdir(options.dataDir, { recursive: true });
  const keys = await loadKeys(options.dataDir);
  const database = await openDatabase(options);
  const server = createServer();
  const underWay = new Set<Promise<unknown>>();

  try {
    const gateway = await createGateway({ database, keys, dataDir: options.dataDir });
    const listener = getRequestListener(gateway.fetch, { overrideGlobalObjects: false });
    server.on('request', (request, response) => {
      const work = listener(request, response).finally(() => underWay.delete(work));
      underWay.add(work);
    });
    // Clients drop idle sockets first, so that no request is sent down one that is closing.
    server.keepAliveTimeout = 65_000;
    await once(server.listen(options.port ?? 0, '127.0.0.1'), 'listening');
  } catch (error) {
    await database.close();
    throw error;
  }

  async function shutDown(): Promise<void> {
    const closed = once(server.close(), 'close');
    server.closeAllConnections();
    await closed;
    // postgres.js never finishes closing a connection that a request still holds.
    await Promise.allSettled(underWay);
    await database.close();
  }

  const { port } = server.address() as AddressInfo;
  let stopping: Promise<void> | undefined;
  return {
    url: `http://127.0.0.1:${port}`,
    port,
    secretKey: keys.secretKey,
    publishableKey: keys.publishableKey,
    query: database.query,
    transaction: database.transaction,
    stop: () => (stopping ??= shutDown()),
  };
}
