import react from '@astrojs/react';
import tailwindcss from '@tailwindcss/vite';
import { defineConfig } from 'astro/config';
import { paintedDirective } from './src/integrations/painted-directive.ts';
import { responseHeaders } from './src/integrations/response-headers.ts';
import { sharedChunks } from './src/integrations/shared-chunks.ts';

// Astro has no configuration keys for these two.
process.env.ASTRO_TELEMETRY_DISABLED = '1';
process.env.ASTRO_DISABLE_UPDATE_CHECK = 'true';

export default defineConfig({
  site: process.env.SITE_URL || process.env.URL || undefined,
  output: 'static',
  build: {
    // With one folder per page, Netlify would redirect /about to /about/.
    format: 'file',
    // A stylesheet of its own would cost a round trip before the first paint.
    inlineStylesheets: 'always',
  },
  trailingSlash: 'never',
  devToolbar: { enabled: false },
  integrations: [
    react(),
    paintedDirective(),
    sharedChunks(),
    responseHeaders({
      supabaseUrl: process.env.SUPABASE_URL,
      stripeJsUrl: process.env.STRIPE_JS_URL,
    }),
  ],
  vite: {
    plugins: [tailwindcss()],
    build: {
      // The content security policy refuses data: fonts. Other assets keep Vite's size rule.
      assetsInlineLimit: (file) => (/\.(woff2?|ttf|otf)$/.test(file) ? false : undefined),
    },
  },
});
