import type { EndpointId, ReplyOf } from '#domain/api/endpoints.ts';
import type { Success } from '#domain/api/envelope.ts';
import { readToken } from './access-token.ts';
import { networkFailure } from './api-failure.ts';
import { type Call, isCacheable } from './call-rules.ts';
import type { CallInput } from './call-types.ts';
import { type CallOptions, sendCall } from './send-call.ts';

/** The input may be left out when the endpoint requires none. */
type CallArguments<Id extends EndpointId> =
  object extends CallInput<Id>
    ? [input?: CallInput<Id>, options?: CallOptions]
    : [input: CallInput<Id>, options?: CallOptions];

/** Signing in, out and recovery do not depend on the current session, nor say anything about it. */
function needsLiveToken(id: EndpointId): boolean {
  return id === 'GET /auth/profile' || !id.includes(' /auth/');
}

/** Like `api`, for callers that show the server's message too. */
export async function apiReply<Id extends EndpointId>(
  id: Id,
  ...[input, options]: CallArguments<Id>
): Promise<Success<ReplyOf<Id>>> {
  const call: Call = { id, ...(input as Omit<Call, 'id'> | undefined) };
  const send = (token: string | null) => sendCall<ReplyOf<Id>>(call, token, options);

  if (isCacheable(id)) return send(null);
  const token = readToken();
  if (!token || !needsLiveToken(id)) return send(token);

  // Only someone who is signed in needs the code that renews a session.
  const { withToken } = await import('./with-token.ts').catch((cause: unknown) => {
    throw networkFailure(cause);
  });
  return withToken(send);
}

/** Calls an endpoint and gives its data. A failure throws `ApiFailure`. */
export async function api<Id extends EndpointId>(
  id: Id,
  ...callArguments: CallArguments<Id>
): Promise<ReplyOf<Id>> {
  return (await apiReply(id, ...callArguments)).data;
}
