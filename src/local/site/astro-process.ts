// The entry of the child process that runs Astro. It works in its current directory, not in the
// checkout, so that several stores can build from one checkout at once.
import { join, resolve } from 'node:path';
import { build, dev, type AstroInlineConfig } from 'astro';

const [command, root = '.'] = process.argv.slice(2);

// Ends with the store, even one that was killed.
process.on('disconnect', () => process.exit(1));

// Vite's plugins leave prebundled packages alone only if their path has node_modules in it.
const viteCache = resolve('cache/node_modules/.vite');
const vite = { cacheDir: viteCache, envDir: resolve('.') };
const config: AstroInlineConfig = {
  root,
  outDir: resolve('dist'),
  cacheDir: resolve('cache/astro'),
  logLevel: 'warn',
  vite,
};

if (command === 'dev') {
  // Vite would otherwise serve and watch the whole checkout, the data folder included.
  const server = {
    fs: { allow: [join(root, 'src'), join(root, 'node_modules'), viteCache] },
    watch: { ignored: [`${resolve('..')}/**`] },
  };
  const { address } = await dev({
    ...config,
    server: { host: '127.0.0.1', port: 0 },
    vite: { ...vite, server },
  });
  process.send?.(address.port);
} else {
  try {
    await build(config);
    process.exit(0);
  } catch (error) {
    console.error(String(error));
    process.exit(1);
  }
}
