import { defineConfig } from 'vitest/config';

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
          // These share one database and one set of stand-ins, so their files take turns.
          name: 'backend',
          include: ['tests/{api,db}/**/*.test.ts'],
          globalSetup: 'tests/support/backend-setup.ts',
          fileParallelism: false,
          isolate: false,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
