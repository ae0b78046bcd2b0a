import type { ExportedSale, Reading, ReadOptions, Refusal } from '#domain/imports/read/types.ts';

/** The sales in parts, and then the rest. */
type Message = ExportedSale[] | Reading | Refusal;

/** In a worker, since a large file takes seconds. */
export async function readFile(
  file: File,
  options: ReadOptions,
  signal: AbortSignal,
): Promise<Reading | Refusal> {
  const bytes = await file.arrayBuffer();
  signal.throwIfAborted();
  const worker = new Worker(new URL('./read-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Reading | Refusal>((resolve, reject) => {
    const sales: ExportedSale[] = [];
    const fail = (): void => reject(new Error('The file was not read.'));
    worker.addEventListener('message', ({ data }: MessageEvent<Message>) => {
      if (Array.isArray(data)) sales.push(...data);
      else resolve(data.ok ? { ...data, sales } : data);
    });
    worker.addEventListener('error', fail);
    signal.addEventListener('abort', fail);
    worker.postMessage([bytes, options], [bytes]);
  }).finally(() => worker.terminate());
}
