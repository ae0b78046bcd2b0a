import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { StartError } from './start-error.ts';

const keptState = z.object({
  storeKey: z.string(),
  demoPassword: z.string(),
  hookToken: z.string(),
  /** Built pages and open payments name these ports, so each start tries them first. */
  ports: z.record(z.string(), z.number()),
});

/** What the first start generates and later starts reuse. */
export type KeptState = z.infer<typeof keptState>;

const stateFile = (dataDir: string): string => join(dataDir, 'state.json');

export function readKeptState(dataDir: string): KeptState {
  const path = stateFile(dataDir);
  if (!existsSync(path)) {
    return {
      storeKey: randomBytes(32).toString('hex'),
      demoPassword: `Demo-${randomBytes(6).toString('hex')}`,
      hookToken: randomBytes(24).toString('base64url'),
      ports: {},
    };
  }
  try {
    return keptState.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch (cause) {
    throw new StartError(`${path} is damaged; restore it, or delete it to generate new keys.`, {
      cause,
    });
  }
}

/** Only the owner can read the file, and a crash leaves either the old one or the new one. */
export function writePrivateJson(path: string, value: unknown): void {
  writeFileSync(`${path}.new`, `${JSON.stringify(value, null, 2)}\n`, { mode: 0o600, flush: true });
  renameSync(`${path}.new`, path);
}

export function writeKeptState(dataDir: string, state: KeptState): void {
  writePrivateJson(stateFile(dataDir), state);
}
