import type { AstroIntegration } from 'astro';

function fileNamed(...names: string[]): RegExp {
  return new RegExp(String.raw`[\\/]src[\\/]web[\\/].*[\\/](${names.join('|')})\.tsx?$`);
}

/** Each group also takes whatever its modules import, unless an earlier group has it. */
const groups = [
  { name: 'react', test: /node_modules[\\/](react|react-dom|@astrojs[\\/]react)[\\/]/ },
  {
    name: 'common',
    test: fileNamed(
      'header-controls',
      'alert',
      'badge',
      'error-boundary',
      'format-date',
      'pagination',
      'skeleton',
      'tabs',
    ),
  },
  {
    name: 'catalogue',
    test: fileNamed('load-failure', 'script-grid', 'use-address', 'use-live-catalogue'),
  },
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
