import { Agent } from 'node:https';
import { connect } from 'node:net';
import { Client, Environment } from '@paypal/paypal-server-sdk';
import type { Sandbox } from '#local/sandbox/index.ts';

/** The SDK has no option for its address, but takes an agent, and the agent opens the socket. */
function agentFor(apiUrl: string) {
  const { hostname, port } = new URL(apiUrl);
  const agent = new Agent();
  agent.createConnection = () => connect(Number(port), hostname);
  return agent;
}

export function connectToPayPal(env: Sandbox['env'], timeout = 10_000) {
  return new Client({
    environment: Environment.Sandbox,
    clientCredentialsAuthCredentials: {
      oAuthClientId: env.PAYPAL_CLIENT_ID,
      oAuthClientSecret: env.PAYPAL_CLIENT_SECRET,
    },
    httpClientOptions: { timeout, httpsAgent: agentFor(env.PAYPAL_API_URL) },
    // Otherwise HTTPS_PROXY, where it is set, takes the agent's place.
    unstable_httpClientOptions: { proxy: false },
  });
}

/** An authenticated call to a part of the API that the SDK has no controller for. */
export async function rawCall(client: Client, path: string, json?: string) {
  const request = client.getRequestBuilderFactory()(json ? 'POST' : 'GET', path);
  request.authenticate([{ oauth2: true }]);
  if (json) {
    request.text(json);
    request.header('Content-Type', 'application/json');
  }
  return JSON.parse((await request.callAsText()).result) as Record<string, unknown>;
}

/** A request to verify-webhook-signature, which must quote the event's body untouched. */
export function postback(webhookId: string, headers: NodeJS.Dict<string | string[]>, body: string) {
  const fields = JSON.stringify({
    auth_algo: headers['paypal-auth-algo'],
    cert_url: headers['paypal-cert-url'],
    transmission_id: headers['paypal-transmission-id'],
    transmission_sig: headers['paypal-transmission-sig'],
    transmission_time: headers['paypal-transmission-time'],
    webhook_id: webhookId,
  });
  return `${fields.slice(0, -1)},"webhook_event":${body}}`;
}

/** For the calls that the SDK has no controller for. */
export async function callPayPal(env: Sandbox['env'], method: string, path: string, body?: object) {
  const login = btoa(`${env.PAYPAL_CLIENT_ID}:${env.PAYPAL_CLIENT_SECRET}`);
  const granted = await fetch(`${env.PAYPAL_API_URL}/v1/oauth2/token`, {
    method: 'POST',
    headers: { Authorization: `Basic ${login}` },
    body: new URLSearchParams({ grant_type: 'client_credentials' }),
  });
  const { access_token } = await granted.json();
  const response = await fetch(env.PAYPAL_API_URL + path, {
    method,
    headers: { Authorization: `Bearer ${access_token}`, 'Content-Type': 'application/json' },
    body: body && JSON.stringify(body),
  });
  return { status: response.status, ...JSON.parse((await response.text()) || '{}') };
}
