import { readExport } from '#domain/imports/read/read-export.ts';
import type { ReadOptions } from '#domain/imports/read/types.ts';

/** Unpacking all the sales at once would freeze the page. */
const SALES_PER_MESSAGE = 2000;

addEventListener('message', ({ data }: MessageEvent<[ArrayBuffer, ReadOptions]>) => {
  const [bytes, options] = data;
  const reading = readExport(new Uint8Array(bytes), options);
  const sales = reading.ok ? reading.sales : [];
  while (sales.length > 0) postMessage(sales.splice(0, SALES_PER_MESSAGE));
  postMessage(reading);
});
