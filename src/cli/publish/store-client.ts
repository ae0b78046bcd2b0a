import * as z from 'zod/mini';
import { release, type Release } from '#domain/releases/release.ts';
import type { ReleaseInput } from '#domain/releases/release-input.ts';
import { finding } from '#domain/resources/inspection.ts';
import { tokenEndpoints } from '#domain/tokens/endpoints.ts';
import { PublishError } from './publish-error.ts';

export interface Destination {
  store: string;
  script: string;
  token: string;
}

export interface StoreClient {
  listReleases(): Promise<Release[]>;
  /** Sends the file straight to Storage, and returns the upload's id. */
  upload(file: File): Promise<string>;
  publish(input: ReleaseInput): Promise<Release>;
}

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];
const failure = z.object({
  code: z.string(),
  message: z.string(),
  findings: z.optional(z.array(finding)),
});

function originOf(store: string): string {
  const url = URL.parse(store);
  if (
    url?.protocol === 'https:' ||
    (url?.protocol === 'http:' && LOOPBACK.includes(url.hostname))
  ) {
    return url.origin;
  }
  throw new PublishError(
    'usage',
    "The store's address must start with https://, to keep the token private.",
  );
}

/** Redirects are not followed, so that the token goes only where it was sent. */
async function send(url: string, request: RequestInit): Promise<Response> {
  try {
    return await fetch(url, { ...request, redirect: 'manual' });
  } catch (error) {
    const reason =
      error instanceof Error && error.cause instanceof Error ? error.cause.message : '';
    throw new PublishError(
      'unavailable',
      `${new URL(url).origin} could not be reached. ${reason}`.trim(),
    );
  }
}

function notTheApi(origin: string, { status, headers }: Response): PublishError {
  const target = URL.parse(headers.get('Location') ?? '');
  if (target)
    return new PublishError(
      'usage',
      `${origin} redirects to ${target.origin}. Use the store's own address.`,
    );
  return status >= 500
    ? new PublishError('unavailable', `${origin} answered ${status}.`)
    : new PublishError(
        'usage',
        `${origin} answered ${status}, but not as a Scriptyard store does.`,
      );
}

export function connectToStore({ store, script, token }: Destination): StoreClient {
  const origin = originOf(store);

  async function call<Data>(path: string, data: z.ZodMiniType<Data>, body?: object): Promise<Data> {
    const response = await send(`${origin}/api/publish/${encodeURIComponent(script)}/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    const reply: unknown = await response.json().catch(() => null);
    const success = z.object({ data }).safeParse(reply);
    if (success.success) return success.data.data;
    const refusal = failure.safeParse(reply).data;
    if (!refusal) throw notTheApi(origin, response);
    throw new PublishError(refusal.code, refusal.message, refusal.findings);
  }

  return {
    listReleases: () => call('releases', z.array(release)),

    async upload(file) {
      const { reply } = tokenEndpoints['POST /publish/{id}/uploads'];
      const { id, url } = await call('uploads', reply, { name: file.name, size: file.size });
      const headers = { 'Content-Type': 'application/octet-stream' };
      const response = await send(url, { method: 'PUT', headers, body: file });
      if (response.ok) return id;
      throw new PublishError(
        response.status >= 500 ? 'unavailable' : 'upload_refused',
        `Storage answered ${response.status} to ${file.name}: ${await response.text()}`,
      );
    },

    publish: (input) => call('releases', release, input),
  };
}
