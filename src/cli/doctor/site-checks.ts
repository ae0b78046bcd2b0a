import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod/mini';
import { storeProfile } from '#domain/store/store-profile.ts';
import { BULK_WORKER_PATH } from '#server/features/bulk/wake.ts';
import { readSettings, toStoreProfile } from '#server/features/store/settings.ts';
import type { Services } from '#server/platform/services.ts';
import { failed, ok, REDEPLOY, type Verdict } from './finding.ts';

const PAGE_HEADERS = {
  'Content-Security-Policy': /(^|; *)script-src (?![^;]*'unsafe-)/,
  'Strict-Transport-Security': /max-age=[1-9]/,
  'X-Content-Type-Options': /nosniff/,
  'X-Frame-Options': /DENY/i,
  'Referrer-Policy': /origin|no-referrer/,
};
const API_HEADERS = {
  'Content-Security-Policy': /default-src 'none'/,
  'X-Content-Type-Options': /nosniff/,
  'Cache-Control': /no-store/,
};

const health = z.object({ data: z.object({ status: z.literal('ok') }) });
const profile = z.object({ data: storeProfile });
const apiDocument = z.object({ servers: z.array(z.object({ url: z.string() })) });

/** Follows no redirect, as the providers' webhooks follow none. */
export function visit(url: string, init: RequestInit = {}): Promise<Response> {
  return fetch(url, { ...init, redirect: 'manual', signal: AbortSignal.timeout(20_000) });
}

async function read(url: string): Promise<{ response: Response; json: unknown }> {
  const response = await visit(url);
  return { response, json: await response.json().catch(() => null) };
}

export async function checkSite(url: string): Promise<Verdict> {
  const [{ response: page }, api] = await Promise.all([read(`${url}/`), read(`${url}/api/health`)]);
  const target = URL.parse(page.headers.get('Location') ?? '', url)?.origin;
  const isPrivate = [401, 403].includes(page.status) || target === 'https://app.netlify.com';
  if (isPrivate) {
    return failed(
      'The site asks visitors to sign in, so buyers and webhooks are turned away.',
      "Make the project public, in Netlify's Project configuration.",
    );
  }
  if (target && target !== url) {
    return failed(`The address redirects to ${target}.`, `Give ${target} to setup and to doctor.`);
  }
  if (!page.ok) {
    return failed(
      `The home page answered ${page.status}.`,
      `${REDEPLOY} If the deploy fails, its log says why.`,
    );
  }
  if (!health.safeParse(api.json).success) {
    return failed(
      `The pages are up, but the API is not: /api/health answered ${api.response.status}.`,
      `Check that the Supabase project is not paused. ${REDEPLOY} The log of the api function gives the cause.`,
    );
  }
  return ok('The pages and the API answer.');
}

/** The call carries no secret, so it starts no work. */
export async function checkBulkWorker(url: string): Promise<Verdict> {
  const { status } = await visit(url + BULK_WORKER_PATH, { method: 'POST' });
  if (status === 202) return ok('The background function takes calls.');
  return failed(
    `The background function answered ${status}, so owners get no mail about releases.`,
    "Deploy again, and check that Netlify's list of functions shows bulk-background.",
  );
}

function lacking(response: Response, expected: Record<string, RegExp>, where: string): string[] {
  return Object.entries(expected)
    .filter(([name, shape]) => !shape.test(response.headers.get(name) ?? ''))
    .map(([name]) => `${name} on ${where}`);
}

export async function checkHeaders(url: string, supabaseUrl?: string): Promise<Verdict> {
  const [page, api] = await Promise.all([read(`${url}/`), read(`${url}/api/health`)]);
  const faults = [
    ...lacking(page.response, PAGE_HEADERS, 'pages'),
    ...lacking(api.response, API_HEADERS, 'the API'),
  ];
  if (faults.length > 0) {
    return failed(
      `Missing or weakened: ${faults.join(', ')}.`,
      'Remove any header rules that you added, in Netlify or in a proxy before it, and deploy again with the settings of netlify.toml.',
    );
  }
  const sources = page.response.headers.get('Content-Security-Policy')?.split(/[; ]+/);
  if (supabaseUrl && !sources?.includes(new URL(supabaseUrl).origin)) {
    return failed('The pages were built for another Supabase project.', REDEPLOY);
  }
  return ok('Pages and API replies carry the security headers.');
}

/** Netlify's variables cannot be read from here, so this compares what the store makes public. */
export async function checkDeployment(url: string, services: Services): Promise<Verdict> {
  const [described, shown, settings] = await Promise.all([
    read(`${url}/api/openapi.json`),
    read(`${url}/api/store`),
    readSettings(services),
  ]);
  const { servers } = apiDocument.parse(described.json);
  const { data: live } = profile.parse(shown.json);
  const expected = toStoreProfile(services, settings);
  const differences = [
    servers[0]?.url !== `${services.config.siteUrl}/api` && 'its address',
    !isDeepStrictEqual(live.payment_methods, expected.payment_methods) && 'its ways to pay',
    !isDeepStrictEqual(live.card_form, expected.card_form) && "Stripe's publishable key",
  ].filter(Boolean);
  if (differences.length === 0)
    return ok('Its address and ways to pay are those of the variables.');
  return failed(
    `The running store differs from the variables in ${differences.join(' and ')}.`,
    REDEPLOY,
  );
}
