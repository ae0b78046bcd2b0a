import { useEffect, useState } from 'react';
import type { UploadKind } from '#domain/uploads/upload-kinds.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { sendFile } from './send-file.ts';

export interface Upload {
  kind: UploadKind;
  file: File;
  percent: number;
  state: 'sending' | 'sent' | 'failed';
  error?: string;
}

/** A form's files on their way to Storage. Each is known by an object URL, which also previews it. */
export interface Uploads {
  get: (url: string) => Upload | undefined;
  isSending: boolean;
  start: (kind: UploadKind, file: File) => string;
  retry: (url: string) => void;
  /** Cancels the upload if it is still running. Any other address is ignored. */
  discard: (url: string) => void;
  /** Waits for one upload, and gives its id if it arrived. */
  arrivalOf: (url: string) => Promise<string | null>;
  /** Waits for every upload, and gives the ids of those that arrived. */
  finish: () => Promise<Map<string, string>>;
}

interface Transfer {
  controller: AbortController;
  /** The upload's id, or null if it did not arrive. */
  outcome: Promise<string | null>;
}

export function useUploads(): Uploads {
  const [uploads, setUploads] = useState<Record<string, Upload>>({});
  const [transfers] = useState(() => new Map<string, Transfer>());

  useEffect(
    () => () => {
      for (const [url, { controller }] of transfers) {
        controller.abort();
        URL.revokeObjectURL(url);
      }
    },
    [transfers],
  );

  function send(url: string, kind: UploadKind, file: File): void {
    const controller = new AbortController();
    const { signal } = controller;
    const report = (state: Upload['state'], percent: number, error?: string): void => {
      if (signal.aborted) return;
      setUploads((current) => ({ ...current, [url]: { kind, file, state, percent, error } }));
    };

    report('sending', 0);
    const onProgress = (percent: number): void => report('sending', percent);
    const outcome = sendFile(kind, file, { signal, onProgress }).then(
      (id) => {
        report('sent', 100);
        return id;
      },
      (error: unknown) => {
        report('failed', 0, messageOf(error, 'Storage did not accept the file.'));
        return null;
      },
    );
    transfers.set(url, { controller, outcome });
  }

  return {
    get: (url) => uploads[url],
    isSending: Object.values(uploads).some(({ state }) => state === 'sending'),
    start(kind, file) {
      const url = URL.createObjectURL(file);
      send(url, kind, file);
      return url;
    },
    retry(url) {
      const upload = uploads[url];
      if (upload) send(url, upload.kind, upload.file);
    },
    discard(url) {
      transfers.get(url)?.controller.abort();
      if (transfers.delete(url)) URL.revokeObjectURL(url);
      setUploads(({ [url]: discarded, ...kept }) => kept);
    },
    arrivalOf: async (url) => transfers.get(url)?.outcome ?? null,
    async finish() {
      const ids = new Map<string, string>();
      for (const [url, { outcome }] of transfers) {
        const id = await outcome;
        if (id) ids.set(url, id);
      }
      return ids;
    },
  };
}
