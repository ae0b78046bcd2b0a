import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { generateApiKey } from '@supabase/lite';
import * as z from 'zod/mini';

const keysSchema = z.object({
  secretKey: z.string(),
  publishableKey: z.string(),
  jwtSecret: z.string(),
});

export type Keys = z.infer<typeof keysSchema>;

/** The project's keys: made at the first start, then kept so that sessions and links survive a restart. */
export async function loadKeys(dataDir: string): Promise<Keys> {
  const path = join(dataDir, 'supabase-keys.json');
  if (!existsSync(path)) {
    await writeFile(`${path}.tmp`, JSON.stringify(await generateKeys()), { mode: 0o600 });
    await rename(`${path}.tmp`, path);
  }
  try {
    return keysSchema.parse(JSON.parse(await readFile(path, 'utf8')));
  } catch (cause) {
    throw new Error(`${path} is unreadable. Delete it to have new keys made.`, { cause });
  }
}

async function generateKeys(): Promise<Keys> {
  return {
    secretKey: (await generateApiKey('secret')).key,
    publishableKey: (await generateApiKey('publishable')).key,
    jwtSecret: randomBytes(32).toString('hex'),
  };
}
