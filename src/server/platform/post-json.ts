import type { IncomingMessage, RequestOptions } from 'node:http';
import { isIP } from 'node:net';
import { permittedAddress, type PrivateAddresses } from './address-guard.ts';
import { HOURS, MINUTES } from './rate-limits.ts';

const TIME_OUT_MS = 8000;

/** The receiver has asked to be left alone for a while. */
export class RetryLater extends Error {
  readonly seconds: number;

  constructor(host: string, retryAfter: string | undefined) {
    const asked = Number(retryAfter) || (Date.parse(retryAfter ?? '') - Date.now()) / 1000;
    const seconds = asked > 0 ? Math.min(Math.ceil(asked), 24 * HOURS) : MINUTES;
    super(`${host} is getting too many calls, and asked for a pause of ${seconds} s.`);
    this.seconds = seconds;
  }
}

export interface JsonPost {
  url: URL;
  json: string;
  headers?: Record<string, string>;
}

async function send({ url, json, headers }: JsonPost, address: string): Promise<IncomingMessage> {
  const { request } = await (url.protocol === 'https:'
    ? import('node:https')
    : import('node:http'));
  const signal = AbortSignal.timeout(TIME_OUT_MS);
  const options: RequestOptions = {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', 'User-Agent': 'Scriptyard', ...headers },
    signal,
    // No pooled socket and no second look-up: only the address that was checked is called.
    agent: false,
    lookup: (_host, { all }, done) =>
      done(null, all ? [{ address, family: isIP(address) }] : address, isIP(address)),
  };
  return new Promise((resolve, reject) => {
    request(url, options, resolve)
      .on('error', (cause) => {
        reject(
          signal.aborted
            ? new Error(`${url.host} did not answer within ${TIME_OUT_MS / 1000} s.`)
            : new Error(`${url.host} could not be reached`, { cause }),
        );
      })
      .end(json);
  });
}

function meaningOf(status: number): string {
  if (status < 400) return 'Redirects are not followed, so give the final address.';
  if (status === 401 || status === 403) return 'It did not accept the key or token.';
  if (status === 404) return 'The address is wrong, or has been deleted.';
  return status < 500 ? 'It refused the call.' : 'The fault is on its side.';
}

/**
 * Posts to an address that was typed in the admin, and throws unless it answers 2xx. Errors name
 * only the host, since a webhook's path is its password.
 */
export async function postJson(post: JsonPost, allowed: PrivateAddresses): Promise<void> {
  const { host, hostname, protocol } = post.url;
  const { address, isPublic } = await permittedAddress(hostname, allowed);
  if (isPublic && protocol !== 'https:') throw new Error(`${host} must be called over https.`);

  const response = await send(post, address);
  response.destroy();
  const { statusCode: status = 0, headers } = response;
  if (status === 429) throw new RetryLater(host, headers['retry-after']);
  if (status >= 300) throw new Error(`${host} answered ${status}. ${meaningOf(status)}`);
}
