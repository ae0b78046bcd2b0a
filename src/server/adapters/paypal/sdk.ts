// Awaited, so that Netlify's bundler does not load them at every cold start.
export const sdk = await import('@paypal/paypal-server-sdk');
export const https = await import('node:https');
