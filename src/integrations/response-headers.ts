import { glob, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import {
  contentSecurityPolicy,
  hashInlineScripts,
  type Origins,
} from './content-security-policy.ts';

function headersFile(policy: string): string {
  return `/*
  Content-Security-Policy: ${policy}
  Cross-Origin-Opener-Policy: same-origin-allow-popups
  Permissions-Policy: camera=(), geolocation=(), microphone=()
  Referrer-Policy: strict-origin-when-cross-origin
  Strict-Transport-Security: max-age=31536000
  X-Content-Type-Options: nosniff
  X-Frame-Options: DENY

/_astro/*
  Cache-Control: public, max-age=31536000, immutable
`;
}

/**
 * Writes Netlify's `_headers` file beside the built pages. One policy covers the whole site,
 * because a rewritten address or a 404 gets the headers of the address, not of the file served.
 */
export function responseHeaders(origins: Origins): AstroIntegration {
  return {
    name: 'response-headers',
    hooks: {
      'astro:build:done': async ({ dir }) => {
        const site = fileURLToPath(dir);
        const hashes = new Set<string>();
        for await (const page of glob('**/*.html', { cwd: site })) {
          const html = await readFile(join(site, page), 'utf8');
          for (const hash of hashInlineScripts(html)) hashes.add(hash);
        }
        const policy = contentSecurityPolicy(hashes, origins);
        await writeFile(join(site, '_headers'), headersFile(policy));
      },
    },
  };
}
