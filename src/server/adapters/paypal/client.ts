import type { Agent } from 'node:https';
import { connect } from 'node:net';
import type { Client } from '@paypal/paypal-server-sdk';
import * as z from 'zod/mini';
import { ApiError } from '../../platform/api-error.ts';
import { PAYPAL_LIVE_URL, type PayPalConfig } from '../../platform/config.ts';
import { https, sdk } from './sdk.ts';

const { ApiError: PayPalError, Environment } = sdk;

/** PayPal understood the call and said no. */
export class PayPalRefusal extends Error {
  readonly status: number;
  readonly issue: string;

  constructor(status: number, { issue, description }: Reason) {
    super(description ?? issue);
    this.status = status;
    this.issue = issue;
  }
}

const reason = z.object({ issue: z.string(), description: z.optional(z.string()) });
const problem = z.object({ details: z.tuple([reason], reason) });

type Reason = z.output<typeof reason>;

/** A client keeps its token, which saves a call in a warm function. */
const clients = new Map<string, Client>();

/** The SDK has no option for its address, but takes an agent, and the agent opens the socket. */
function plainAgent({ hostname, port }: URL): Agent {
  const agent = new https.Agent();
  agent.createConnection = () => connect(Number(port), hostname);
  return agent;
}

function newClient(config: PayPalConfig): Client {
  const api = new URL(config.apiUrl);
  const isPlain = api.protocol === 'http:';
  return new sdk.Client({
    environment: api.origin === PAYPAL_LIVE_URL ? Environment.Production : Environment.Sandbox,
    clientCredentialsAuthCredentials: {
      oAuthClientId: config.clientId,
      oAuthClientSecret: config.clientSecret,
    },
    httpClientOptions: {
      timeout: config.timeoutMs,
      ...(isPlain && { httpsAgent: plainAgent(api) }),
    },
    // A proxy from the environment would take the agent's place.
    ...(isPlain && { unstable_httpClientOptions: { proxy: false } }),
  });
}

function reasonIn(body: unknown): Reason {
  try {
    return problem.parse(JSON.parse(String(body))).details[0];
  } catch {
    return { issue: '' };
  }
}

export function payPalFailure(cause: unknown): ApiError {
  const message = 'PayPal did not answer properly. Please try again.';
  return new ApiError('provider_error', message, { cause });
}

/** Makes one call, and checks its reply as PayPal wrote it. */
export async function askPayPal<Reply>(
  config: PayPalConfig,
  call: (client: Client) => Promise<{ body: unknown }>,
  schema: z.ZodMiniType<Reply>,
): Promise<Reply> {
  const key = `${config.apiUrl} ${config.clientId} ${config.clientSecret} ${config.timeoutMs}`;
  const client = clients.get(key) ?? newClient(config);
  clients.set(key, client);
  try {
    return schema.parse(JSON.parse(String((await call(client)).body)));
  } catch (error) {
    if (error instanceof PayPalError && [403, 404, 422].includes(error.statusCode)) {
      throw payPalFailure(new PayPalRefusal(error.statusCode, reasonIn(error.body)));
    }
    // One failed token request breaks a client for good, and it never renews a revoked token.
    clients.delete(key);
    throw payPalFailure(error instanceof Error ? new Error(error.message || error.name) : error);
  }
}

/** For a `catch`: gives the refusal if it has one of these statuses, and throws anything else. */
export function expectRefusal(error: unknown, ...statuses: number[]): PayPalRefusal {
  const cause = error instanceof ApiError && error.cause;
  if (cause instanceof PayPalRefusal && statuses.includes(cause.status)) return cause;
  throw error;
}

/** For the parts of the API that the SDK has no controller for. */
export function rawCall(
  path: string,
  json?: string,
): (client: Client) => Promise<{ body: unknown }> {
  return (client) => {
    const request = client.getRequestBuilderFactory()(json === undefined ? 'GET' : 'POST', path);
    request.authenticate([{ oauth2: true }]);
    if (json !== undefined) {
      request.text(json);
      request.header('Content-Type', 'application/json');
    }
    return request.callAsText();
  };
}
