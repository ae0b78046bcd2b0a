import { createBulkWorker } from '../../src/server/bulk.ts';

const work = createBulkWorker(process.env);

// The file's suffix makes this a background function: Netlify answers 202, then runs it.
export default async function handler(request: Request): Promise<void> {
  await work(request);
}
