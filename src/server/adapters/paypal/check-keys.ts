import { PAYPAL_LIVE_URL, type PayPalConfig } from '../../platform/config.ts';

/** Asks for a new token. The SDK would reuse one, and does not say why a request for one failed. */
export async function checkPayPalKeys(config: PayPalConfig): Promise<string> {
  const url = new URL('/v1/oauth2/token', config.apiUrl);
  const login = Buffer.from(`${config.clientId}:${config.clientSecret}`).toString('base64');
  const response = await fetch(url, {
    method: 'POST',
    headers: { Authorization: `Basic ${login}` },
    body: new URLSearchParams({ grant_type: 'client_credentials' }),
    signal: AbortSignal.timeout(config.timeoutMs),
  }).catch((cause: unknown) => {
    throw new Error('PayPal could not be reached', { cause });
  });
  await response.body?.cancel();

  const mode = url.origin === PAYPAL_LIVE_URL ? 'live' : 'sandbox';
  if (response.status === 401) {
    throw new Error(`PayPal does not know this client ID and secret in ${mode} mode.`);
  }
  if (!response.ok) throw new Error(`PayPal answered ${response.status}.`);
  return `PayPal accepted the client ID and secret, in ${mode} mode.`;
}
