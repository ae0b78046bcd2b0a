import { defineConfig } from '@playwright/test';
import { ensureChromium } from './scripts/chromium.js';

/** The way from the catalogue to a download. `npm test` has time for these, and `.ci/run` for all. */
const CORE = /[\\/](budget|built-site|cart|first-sale|releases)\.spec\.ts$/;
const ADMIN = /[\\/]admin[\w-]*\.spec\.ts$/;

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
    { name: 'core', testMatch: CORE },
    { name: 'shop', testIgnore: [CORE, ADMIN] },
    { name: 'admin', testMatch: ADMIN },
  ],
  forbidOnly: Boolean(process.env.CI),
  // The report lists a test that passed only on its second try as flaky, which is a fault to mend.
  retries: process.env.CI ? 1 : 0,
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
