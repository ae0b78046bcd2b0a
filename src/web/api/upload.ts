import { networkFailure } from './api-failure.ts';
import { TIME_OUT_MS } from './call-rules.ts';
import { readFailure } from './read-reply.ts';

interface Upload {
  method: string;
  url: string;
  body: Blob | FormData;
  headers?: Record<string, string>;
  /** A whole percentage, from 0 to 100. */
  onProgress: (percent: number) => void;
  signal?: AbortSignal;
}

/**
 * Sends a file over XHR, because fetch reports no upload progress. Rejects with `ApiFailure`, or
 * with the signal's reason. A large file may take any time, so only a stall counts as a time-out.
 */
export async function sendWithProgress(upload: Upload): Promise<{ status: number; text: string }> {
  const { method, url, body, headers = {}, onProgress, signal } = upload;
  signal?.throwIfAborted();

  const request = new XMLHttpRequest();
  const abort = () => request.abort();
  let stall = setTimeout(abort, TIME_OUT_MS);
  request.upload.onprogress = ({ loaded, total }) => {
    clearTimeout(stall);
    stall = setTimeout(abort, TIME_OUT_MS);
    if (total > 0) onProgress(Math.round((loaded / total) * 100));
  };

  request.open(method, url);
  for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
  signal?.addEventListener('abort', abort);
  await new Promise((resolve) => {
    request.onloadend = resolve;
    request.send(body);
  });
  clearTimeout(stall);
  signal?.removeEventListener('abort', abort);

  signal?.throwIfAborted();
  const { status, responseText: text } = request;
  if (status === 0) throw networkFailure();
  if (status >= 400) throw readFailure(status, text);
  return { status, text };
}
