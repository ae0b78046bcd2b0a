import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';

declare module 'astro' {
  interface AstroClientDirectives {
    'client:painted'?: boolean;
  }
}

/** Adds `client:painted`, for an island whose HTML can be read before its code has come. */
export function paintedDirective(): AstroIntegration {
  const entrypoint = fileURLToPath(new URL('hydrate-when-painted.ts', import.meta.url));
  return {
    name: 'painted-directive',
    hooks: {
      'astro:config:setup': ({ addClientDirective }) => {
        addClientDirective({ name: 'painted', entrypoint });
      },
    },
  };
}
