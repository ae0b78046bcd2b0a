import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { writePrivateJson } from './kept-state.ts';

const runningStore = z.object({
  url: z.string(),
  pid: z.number(),
  /** The settings that production code runs with. */
  env: z.record(z.string(), z.string()),
  // Each of these is absent when the real service replaces its stand-in.
  demoPassword: z.optional(z.string()),
  supabasePublishableKey: z.optional(z.string()),
  sandboxUrl: z.optional(z.string()),
  inboxUrl: z.optional(z.string()),
  discordUrl: z.optional(z.string()),
});

export type RunningStore = z.infer<typeof runningStore>;

const runningFile = (dataDir: string): string => join(dataDir, 'running.json');

/** Tells tests and tools how to reach the store. Disposal removes the file. */
export function writeRunningFile(dataDir: string, store: RunningStore): Disposable {
  writePrivateJson(runningFile(dataDir), store);
  return { [Symbol.dispose]: () => rmSync(runningFile(dataDir), { force: true }) };
}

export function readRunningFile(dataDir: string): RunningStore {
  return runningStore.parse(JSON.parse(readFileSync(runningFile(dataDir), 'utf8')));
}
