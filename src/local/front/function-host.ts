import type { Context } from '@netlify/functions';
import { compress, negotiateEncoding, type Bytes } from './compression.ts';
import type { FrontHandler } from './listener.ts';

const MEGABYTE = 1_000_000;
const BODY_LIMIT = 6 * MEGABYTE;
/** Netlify passes binary bodies on as base64, which takes a third more room. */
const BINARY_BODY_LIMIT = 4.5 * MEGABYTE;
const TEXT_TYPE = /^(text\/|application\/([\w.-]+\+)?(json|xml|javascript|x-www-form-urlencoded))/i;

type NetlifyFunction = (request: Request, context: Context) => Response | Promise<Response>;

export interface FunctionHost extends AsyncDisposable {
  handle: FrontHandler;
}

/** Returns nothing as soon as the body is known to pass the limit. */
async function readBody(message: Request | Response, limit: number): Promise<Bytes | undefined> {
  if (Number(message.headers.get('content-length')) > limit) return undefined;
  const chunks: Uint8Array[] = [];
  let size = 0;
  // Cancelling would drop the connection before the refusal is sent.
  for await (const chunk of message.body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    if (size > limit) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function bufferReply(request: Request, reply: Response): Promise<Response> {
  if (!reply.body) return reply;
  const body = await readBody(reply, BODY_LIMIT);
  if (!body) return new Response('The function replied with more than 6 MB.', { status: 502 });
  const headers = new Headers(reply.headers);
  const encoding = negotiateEncoding(request, body, headers);
  const sent = encoding ? await compress(body, encoding) : body;
  return new Response(sent, { status: reply.status, headers });
}

/** Runs a Netlify function in this process, under Netlify's limits. Disposal awaits its work. */
export function hostFunction(handler: NetlifyFunction): FunctionHost {
  const unfinished = new Set<Promise<unknown>>();

  function waitUntil(work: Promise<unknown>): void {
    const settled = work.catch(console.error).finally(() => unfinished.delete(settled));
    unfinished.add(settled);
  }

  async function call(request: Request, ip: string): Promise<Response> {
    const { url, method, headers } = request;
    const limit = TEXT_TYPE.test(headers.get('content-type') ?? '')
      ? BODY_LIMIT
      : BINARY_BODY_LIMIT;
    const body = await readBody(request, limit);
    if (!body) {
      return new Response(`The request is larger than ${limit / MEGABYTE} MB.`, { status: 413 });
    }
    const buffered = new Request(url, { method, headers, body: body.length > 0 ? body : null });
    const context: Pick<Context, 'ip' | 'geo' | 'waitUntil'> = { ip, geo: {}, waitUntil };
    const reply = Promise.try(handler, buffered, context as Context);
    waitUntil(reply);
    return bufferReply(request, await reply);
  }

  return {
    handle: call,
    async [Symbol.asyncDispose]() {
      while (unfinished.size > 0) await Promise.all(unfinished);
    },
  };
}
