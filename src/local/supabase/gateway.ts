import { join } from 'node:path';
import { App, InMemoryEmailDriver, setExperimental } from '@supabase/lite';
import { Hono } from 'hono';
import { authRoutes } from './auth/routes.ts';
import type { Database } from './database/open-database.ts';
import type { Keys } from './keys.ts';
import { readProjectConfig } from './project-config.ts';
import { createDiskAdapter } from './storage/disk-adapter.ts';
import { storageRoutes } from './storage/routes.ts';

interface GatewayOptions {
  database: Database;
  keys: Keys;
  dataDir: string;
}

/** Supabase's three APIs: @supabase/lite, behind the routes that make it answer as the hosted service does. */
export async function createGateway({ database, keys, dataDir }: GatewayOptions): Promise<Hono> {
  const { connection, query } = database;
  const config = await readProjectConfig();
  const lite = new App({
    connection,
    api: { ...config.api, pg_safe_update: true },
    auth: {
      ...config.auth,
      enabled: true,
      jwt_secret: keys.jwtSecret,
      secret_key: keys.secretKey,
      publishable_key: keys.publishableKey,
    },
    storage: { ...config.storage, enabled: true },
    options: {
      server: { admin: false, disableStudio: true },
      // The default driver prints mail to the console.
      drivers: { email: new InMemoryEmailDriver() },
    },
  });
  const disk = await createDiskAdapter(join(dataDir, 'storage'), query);
  lite._storageAdapter = disk;
  await lite.init();
  // After init, which would otherwise print a banner about it.
  setExperimental('storage', true);
  await connection.introspect({ useCache: true });

  const forward = async (request: Request): Promise<Response> => lite.fetch(request);
  const minPasswordLength = config.auth.minimum_password_length;
  const gateway = new Hono();
  gateway
    .route('/auth/v1', authRoutes({ forward, query, secretKey: keys.secretKey, minPasswordLength }))
    .route('/storage/v1', storageRoutes({ forward, query, disk, jwtSecret: keys.jwtSecret }))
    .all('/rest/v1/*', (c) => forward(c.req.raw));
  return gateway;
}
