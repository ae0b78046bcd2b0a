import { useState } from 'react';
import type { UploadReport } from '#domain/releases/release.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { type Uploads, useUploads } from '../uploads/use-uploads.ts';

/** How reading a file ended. It has neither field if the file never arrived. */
export interface Reading {
  report?: UploadReport;
  error?: string;
}

export interface InspectedUploads extends Uploads {
  /** Undefined until the store has answered. */
  readingOf: (url: string) => Reading | undefined;
  /** Waits for that answer. */
  finishReading: (url: string) => Promise<Reading | undefined>;
}

async function read(arrival: Promise<string | null>): Promise<Reading> {
  const id = await arrival;
  if (id === null) return {};
  try {
    return { report: await api('POST /admin/uploads/{id}/inspection', { params: { id } }) };
  } catch (error) {
    return { error: messageOf(error, 'The file could not be read.') };
  }
}

/** Uploads in which the store reads each script file as soon as it arrives. */
export function useInspectedUploads(): InspectedUploads {
  const uploads = useUploads();
  const [readings, setReadings] = useState<Record<string, Reading | undefined>>({});
  const [underWay] = useState(() => new Map<string, Promise<Reading>>());

  function inspect(url: string): void {
    const show = (reading?: Reading): void => setReadings((all) => ({ ...all, [url]: reading }));
    const reading = read(uploads.arrivalOf(url));
    underWay.set(url, reading);
    show(undefined);
    void reading.then(show);
  }

  return {
    ...uploads,
    readingOf: (url) => readings[url],
    finishReading: async (url) => underWay.get(url),
    start(kind, file) {
      const url = uploads.start(kind, file);
      if (kind === 'script') inspect(url);
      return url;
    },
    retry(url) {
      uploads.retry(url);
      if (underWay.has(url)) inspect(url);
    },
  };
}
