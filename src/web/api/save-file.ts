import type { EndpointId, Endpoints } from '#domain/api/endpoints.ts';
import { networkFailure } from './api-failure.ts';
import { addressOf, type Call, headersFor, TIME_OUT_MS } from './call-rules.ts';
import type { CallInput } from './call-types.ts';
import { readFailure } from './read-reply.ts';
import { withToken } from './with-token.ts';

type FileEndpointId = {
  [Id in EndpointId]: Endpoints[Id] extends { file: string } ? Id : never;
}[EndpointId];

/** Long enough for the browser to have begun saving. */
const KEEP_BLOB_MS = 60_000;

export function saveBlob(content: Blob, fileName: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_BLOB_MS);
}

function fetchPart(url: string): Promise<{ headers: Headers; content: Blob }> {
  return withToken(async (token) => {
    const request = { headers: headersFor(token), signal: AbortSignal.timeout(TIME_OUT_MS) };
    const [response, content] = await fetch(url, request)
      .then(async (reply) => [reply, await reply.blob()] as const)
      .catch((cause: unknown) => {
        throw networkFailure(cause);
      });
    if (!response.ok) throw readFailure(response.status, await content.text());
    return { headers: response.headers, content };
  });
}

/** Saves a file that needs the token. One too large for a reply comes in parts, each naming the next. */
export async function saveFile<Id extends FileEndpointId>(
  id: Id,
  input?: CallInput<Id>,
): Promise<void> {
  const parts: Blob[] = [];
  let name: string | undefined;
  let next: string | undefined = addressOf({ id, ...(input as Omit<Call, 'id'> | undefined) }).url;
  while (next !== undefined) {
    const { headers, content }: Awaited<ReturnType<typeof fetchPart>> = await fetchPart(next);
    parts.push(content);
    name ??= /filename="([^"]+)"/.exec(headers.get('Content-Disposition') ?? '')?.[1];
    next = /<([^>]+)>;\s*rel="next"/.exec(headers.get('Link') ?? '')?.[1];
  }

  saveBlob(new Blob(parts, { type: parts[0]?.type }), name ?? 'download');
}
