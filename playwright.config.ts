import { defineConfig } from '@playwright/test';
import { ensureChromium } from './scripts/chromium.js';

export default defineConfig({
  testDir: 'tests/e2e',
  globalSetup: './tests/support/global-setup.ts',
  // Playwright empties this folder first, so runs against different stores must not share one.
  outputDir: process.env.E2E_STORE_DATA
    ? `${process.env.E2E_STORE_DATA}/test-results`
    : 'test-results',
  // The tests share one store, with its settings and rate limits.
  workers: 1,
  projects: [
    { name: 'shop', testIgnore: 'admin*' },
    // Only `.ci/run` has time for these; the first sale takes `npm test` through the admin too.
    { name: 'admin', testMatch: 'admin*.spec.ts' },
  ],
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: ensureChromium(),
      // Nothing but loopback resolves, in any page, frame or worker.
      args: [
        '--disable-gpu',
        '--no-proxy-server',
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
      ],
    },
  },
});
