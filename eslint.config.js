import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import boundaries from 'eslint-plugin-boundaries';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, includeIgnoreFile } from 'eslint/config';
import { join } from 'node:path';
import tseslint from 'typescript-eslint';

const root = import.meta.dirname;

/** The parts of the code base. A file belongs to the first one that matches. */
const parts = [
  { type: 'domain', pattern: 'src/domain' },
  { type: 'feature', pattern: 'src/server/features/*', capture: ['name'] },
  { type: 'server', pattern: 'src/server' },
  { type: 'storefront', pattern: 'src/web/storefront' },
  { type: 'admin', pattern: 'src/web/admin' },
  { type: 'web', pattern: 'src/web' },
  { type: 'pages', pattern: 'src/pages' },
  { type: 'content', pattern: 'src/content' },
  { type: 'integrations', pattern: 'src/integrations' },
  { type: 'local', pattern: 'src/local' },
  { type: 'cli', pattern: 'src/cli' },
  { type: 'functions', pattern: 'netlify/functions' },
].map((part) => ({ ...part, partialMatch: false }));

const part = (...types) => ({ element: { type: types } });
const SERVER = ['server', 'feature'];
const WEB = ['web', 'storefront', 'admin'];

/** What may import what. Anything unlisted is refused, and the last matching policy decides. */
const policies = [
  { allow: { to: part('domain') } },
  { from: part(...SERVER, 'functions'), allow: { to: part(...SERVER) } },
  { from: part(...WEB), allow: { to: part('web') } },
  { from: part('pages'), allow: { to: part(...WEB) } },
  { from: part('pages', 'storefront'), allow: { to: part('content') } },
  { from: part(...WEB, 'pages'), allow: { to: part(...SERVER), dependency: { kind: 'type' } } },
  {
    from: part('pages'),
    allow: { to: { element: { type: 'server', fileInternalPath: 'build.ts' } } },
  },
  { from: part('local'), allow: { to: part(...SERVER, 'functions') } },
  { from: part('cli'), allow: { to: part(...SERVER, 'local') } },
  {
    disallow: { to: { element: { type: 'feature', fileInternalPath: '**/*repository.ts' } } },
    message: "A repository is private to its feature. Call one of the feature's use cases.",
  },
];

export default defineConfig(
  includeIgnoreFile(join(root, '.gitignore')),
  js.configs.recommended,
  tseslint.configs.strict,
  astro.configs.recommended,
  {
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'max-lines': ['error', 300],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { ignoreRestSiblings: true, ignoreUsingDeclarations: true },
      ],
      // `import { type A }` still loads the module, which would put server code in a page.
      '@typescript-eslint/no-import-type-side-effects': 'error',
    },
  },
  {
    files: ['{src,netlify}/**/*.{ts,tsx}'],
    // The scripts inside .astro files belong to no TypeScript project.
    ignores: ['**/*.astro/**'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: root } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  { files: ['src/web/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['{src,netlify}/**/*.{ts,tsx,astro}'],
    plugins: { boundaries },
    settings: {
      'boundaries/root-path': root,
      'boundaries/elements': parts,
      'boundaries/elements-single-match': true,
      'import/resolver': { typescript: { project: join(root, 'tsconfig.json') } },
    },
    rules: {
      'boundaries/dependencies': ['error', { default: 'disallow', policies }],
      'boundaries/no-unknown-dependencies': 'error',
    },
  },
  // The type checker finds undefined names in .astro files.
  { files: ['**/*.astro'], rules: { 'no-undef': 'off' } },
  {
    files: ['*.{js,mjs}', 'scripts/**/*.js'],
    languageOptions: { globals: { console: 'readonly', process: 'readonly' } },
  },
  {
    files: ['tests/**/*.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "ExpressionStatement > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: 'Await it, or the property fails outside its test.',
        },
      ],
    },
  },
  // Generated.
  {
    files: ['**/database.types.ts'],
    rules: { 'max-lines': 'off', '@typescript-eslint/no-redundant-type-constituents': 'off' },
  },
);
