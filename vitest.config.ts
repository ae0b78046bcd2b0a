import { defineConfig } from 'vitest/config';

/** `npm test` has no time for these, so `.ci/run` alone runs them. */
const LONG = [
  'tests/api/{adaptations,coupons,discord,imports}/*.test.ts',
  'tests/api/**/{generated-carts,publish-command,release-*,review*,update*}.test.ts',
];

/** Such files share one database and one set of stand-ins, so they take turns. */
const sharedBackend = {
  globalSetup: 'tests/support/backend-setup.ts',
  fileParallelism: false,
  isolate: false,
};

export default defineConfig({
  test: {
    silent: 'passed-only',
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['tests/unit/**/*.test.ts'] },
      },
      {
        extends: true,
        test: { name: 'local', include: ['tests/local/**/*.test.ts'] },
      },
      {
        extends: true,
        test: {
          ...sharedBackend,
          name: 'backend',
          include: ['tests/{api,db}/**/*.test.ts'],
          exclude: LONG,
          sequence: { groupOrder: 1 },
        },
      },
      {
        extends: true,
        test: { ...sharedBackend, name: 'long', include: LONG, sequence: { groupOrder: 2 } },
      },
      {
        extends: true,
        test: {
          // These need a PostgreSQL server, which `.ci/run` starts.
          name: 'postgres',
          include: process.env.TEST_DATABASE_URL ? ['tests/postgres/**/*.test.ts'] : [],
          globalSetup: 'tests/support/backend-setup.ts',
          sequence: { groupOrder: 3 },
        },
      },
      {
        extends: true,
        test: {
          // Bundling is slow, so only `.ci/run` asks for it.
          name: 'deployment',
          include: process.env.TEST_DEPLOYMENT ? ['tests/deployment/**/*.test.ts'] : [],
          globalSetup: 'tests/support/backend-setup.ts',
          sequence: { groupOrder: 4 },
        },
      },
    ],
  },
});
