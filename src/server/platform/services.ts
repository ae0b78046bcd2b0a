import { type Auth, createAuth } from '../adapters/supabase/auth.ts';
import { connect } from '../adapters/supabase/client.ts';
import { createDatabase, type Database } from '../adapters/supabase/database.ts';
import { createStorage, type Storage } from '../adapters/supabase/storage.ts';
import { type Config, type Environment, readConfig } from './config.ts';
import { createLog, type Log } from './log.ts';
import { createSecrets, type Secrets } from './secrets.ts';

/** What every use case is given. Payment and mail adapters load when they are first needed. */
export interface Services {
  config: Config;
  log: Log;
  secrets: Secrets;
  db: Database;
  auth: Auth;
  storage: Storage;
}

export function createServices(env: Environment): Services {
  const config = readConfig(env);
  const client = connect(config.supabase);
  return {
    config,
    log: createLog(config.logLevel),
    secrets: createSecrets(config.storeKey),
    db: createDatabase(client),
    auth: createAuth(client),
    storage: createStorage(client),
  };
}
