import type { Config } from '@netlify/functions';
import { createJobs } from '../../src/server/jobs.ts';

const runJobs = createJobs(process.env);

export default async function handler(): Promise<void> {
  await runJobs();
}

export const config: Config = { schedule: '*/5 * * * *' };
