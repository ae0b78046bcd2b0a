import type * as z from 'zod/mini';
import type { Check } from './interview.ts';

export function isOnThisMachine({ hostname }: URL): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}

/** Keys and passwords will travel to it, so plain http is only for this machine. */
function secureAddress(answer: string): URL {
  const url = URL.parse(answer);
  if (url?.protocol === 'https:' || (url?.protocol === 'http:' && isOnThisMachine(url))) return url;
  throw new Error('Give the whole address, starting with https://.');
}

export function origin(answer: string): string {
  const url = secureAddress(answer);
  if (/^(app\.netlify\.com|(app\.)?supabase\.com)$/.test(url.hostname)) {
    throw new Error("That is the dashboard's address, not the project's own.");
  }
  return url.origin;
}

/** Calling a hook would spend a deploy, so only its shape is checked. */
export function buildHook(answer: string): string {
  const url = secureAddress(answer);
  if (isOnThisMachine(url) || /^https:\/\/api\.netlify\.com\/build_hooks\/\w/.test(url.href)) {
    return url.href;
  }
  throw new Error('A build hook starts with https://api.netlify.com/build_hooks/.');
}

export function matching(shape: RegExp, expectation: string): (answer: string) => string {
  return (answer) => {
    if (shape.test(answer)) return answer;
    throw new Error(expectation);
  };
}

export function fitting(schema: z.ZodMiniType<string>): Check {
  return (answer) => {
    const result = schema.safeParse(answer);
    if (result.success) return result.data;
    throw new Error(result.error.issues[0]?.message);
  };
}
