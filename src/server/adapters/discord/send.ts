import type { DiscordConfig } from '../../platform/config.ts';
import { DiscordDown } from './failures.ts';

const TIME_OUT_MS = 5000;

export interface Connection extends DiscordConfig {
  /** Discord's origin. */
  url: string;
  /** The store's, by which Discord knows who is calling. */
  siteUrl: string;
}

export interface Call {
  method: string;
  path: string;
  headers: Record<string, string>;
  body?: URLSearchParams;
}

export interface Answer {
  status: number;
  headers: Headers;
  /** Null unless it is JSON, which the pages of Discord's proxy are not. */
  body: unknown;
}

/** One call to Discord's API. Any answer below 500 is returned. */
export async function send({ url, siteUrl }: Connection, call: Call): Promise<Answer> {
  const { path, headers, ...request } = call;
  let answer: Answer;
  try {
    const response = await fetch(`${url}/api/v10${path}`, {
      ...request,
      // Discord blocks callers that do not name themselves in this form.
      headers: { 'User-Agent': `DiscordBot (${siteUrl}, 1) Scriptyard`, ...headers },
      redirect: 'error',
      signal: AbortSignal.timeout(TIME_OUT_MS),
    });
    const text = await response.text();
    const isJson = text !== '' && response.headers.get('Content-Type')?.includes('json');
    const body: unknown = isJson ? JSON.parse(text) : null;
    answer = { status: response.status, headers: response.headers, body };
  } catch (cause) {
    throw new DiscordDown('Discord could not be reached.', { cause });
  }
  if (answer.status >= 500) throw new DiscordDown(`Discord answered ${answer.status}.`);
  return answer;
}
