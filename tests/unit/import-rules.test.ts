import { mkdirSync, mkdtempSync, copyFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { afterAll, beforeAll, expect, test } from 'vitest';

// The real configuration, in a small tree of its own, so that the cases outlive any renamed file.
const root = mkdtempSync(join(tmpdir(), 'import-rules-'));
const targets = [
  'src/domain/money.ts',
  'src/server/build.ts',
  'src/server/api.ts',
  'src/server/features/orders/settle-order.ts',
  'src/server/features/orders/repository.ts',
  'src/server/features/orders/licence-repository.ts',
  'src/web/ui/button.ts',
  'src/web/storefront/cart.ts',
  'src/web/admin/users.ts',
  'src/local/inbox.ts',
  'tests/support/fixtures.ts',
];
let eslint: ESLint;

beforeAll(() => {
  for (const file of ['eslint.config.js', 'package.json', 'tsconfig.json', '.gitignore']) {
    copyFileSync(file, join(root, file));
  }
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  for (const file of targets) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), 'export const thing = 1;\n');
  }
  eslint = new ESLint({ cwd: root, overrideConfig: tseslint.configs.disableTypeChecked });
});

afterAll(() => rmSync(root, { recursive: true }));

async function complaints(file: string, statement: string) {
  const code = file.endsWith('.astro') ? `---\n${statement}\n---\n` : statement;
  const results = await eslint.lintText(code, { filePath: join(root, file) });
  return results
    .flatMap((result) => result.messages)
    .filter(({ ruleId }) => !ruleId || /^boundaries|no-import-type-side-effects/.test(ruleId))
    .map(({ ruleId, message }) => ruleId ?? expect.fail(message));
}

const value = (source: string) => `import { thing } from '${source}';`;
const type = (source: string) => `import type { Thing } from '${source}';`;

test.each([
  ['src/domain/a.ts', type('#server/api.ts')],
  ['src/domain/a.ts', value('#web/ui/button.ts')],
  ['src/web/ui/a.tsx', value('#server/api.ts')],
  ['src/web/ui/a.tsx', value('../../server/api.ts')],
  ['src/web/ui/a.tsx', "await import('#server/api.ts');"],
  ['src/web/ui/a.tsx', "export * from '#server/api.ts';"],
  ['src/web/ui/a.tsx', "import { type Thing } from '#server/api.ts';"],
  ['src/web/ui/a.tsx', value('#web/admin/users.ts')],
  ['src/web/storefront/a.astro', value('#server/build.ts')],
  ['src/web/storefront/a.tsx', value('#web/admin/users.ts')],
  ['src/web/admin/a.tsx', type('#web/storefront/cart.ts')],
  ['src/pages/a.astro', value('#server/api.ts')],
  ['src/pages/a.astro', value('#local/inbox.ts')],
  ['src/server/a.ts', value('#local/inbox.ts')],
  ['src/server/a.ts', value('#web/ui/button.ts')],
  ['src/server/a.ts', value('#tests/support/fixtures.ts')],
  ['src/server/a.ts', value('./features/orders/repository.ts')],
  ['src/server/features/users/a.ts', value('../orders/repository.ts')],
  ['src/server/features/users/a.ts', value('#server/features/orders/licence-repository.ts')],
  ['netlify/functions/a.ts', value('#local/inbox.ts')],
])('%s is refused: %s', async (file, statement) => {
  expect(await complaints(file, statement)).not.toEqual([]);
});

test.each([
  ['src/web/admin/a.tsx', value('#domain/money.ts')],
  ['src/web/admin/a.tsx', value('#web/ui/button.ts')],
  ['src/web/admin/a.tsx', value('./users.ts')],
  ['src/web/api/a.ts', type('#server/api.ts')],
  ['src/pages/a.astro', value('#server/build.ts')],
  ['src/pages/a.astro', value('#web/storefront/cart.ts')],
  ['src/server/features/orders/a.ts', value('./repository.ts')],
  ['src/server/features/users/a.ts', value('../orders/settle-order.ts')],
  ['src/cli/a.ts', value('#local/inbox.ts')],
  ['netlify/functions/a.ts', value('#server/api.ts')],
])('%s is allowed: %s', async (file, statement) => {
  expect(await complaints(file, statement)).toEqual([]);
});
