import type { AstroIntegration } from 'astro';

/** Matches the store's own modules, but not the admin's, and icons. */
function fileNamed(...names: string[]): RegExp {
  const folders = String.raw`src[\\/](domain|web[\\/](ui|storefront))|lucide-react`;
  return new RegExp(String.raw`[\\/](${folders})[\\/](.*[\\/])?(${names.join('|')})\.(tsx?|m?js)$`);
}

/** Each group also takes whatever its modules import, unless an earlier group has it. */
const groups = [
  { name: 'react', test: /node_modules[\\/](react|react-dom|@astrojs[\\/]react)[\\/]/ },
  {
    name: 'common',
    test: fileNamed(
      'chevron-left',
      'chevron-right',
      'header-controls',
      'load-failure',
      'platforms',
      'script-grid',
      'start-page',
      'use-address',
      'use-live-catalogue',
    ),
  },
  {
    name: 'controls',
    test: fileNamed('field', 'pagination', 'parse-amount', 'search', 'search-x', 'skeleton'),
  },
  { name: 'script-page', test: fileNamed('script-page') },
];

/**
 * Left alone, the bundler gives each shared module a file of its own. Dozens of tiny files
 * compress badly, and would put the catalogue's pages over their JavaScript budget.
 */
export function sharedChunks(): AstroIntegration {
  const build = { rolldownOptions: { output: { codeSplitting: { groups } } } };
  return {
    name: 'shared-chunks',
    hooks: {
      'astro:config:setup': ({ updateConfig }) => {
        updateConfig({ vite: { environments: { client: { build } } } });
      },
    },
  };
}
