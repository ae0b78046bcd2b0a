import type { ReplyOf } from '#domain/api/endpoints.ts';
import type { Success } from '#domain/api/envelope.ts';
import { apiReply } from '#web/api/client.ts';
import { startSession } from '#web/api/session.ts';
import { pathSegments } from '../content/use-page-url.ts';

export type Verification = Success<ReplyOf<'GET /auth/verify-email/{token}'>>;

/** Reads `/verify-email?token=&email=` and `/account/verify/{token}/{email}`. */
export function readVerificationLink(address: URL): { token: string; email: string } {
  const [, , token, email] = pathSegments(address);
  return {
    token: token ?? address.searchParams.get('token') ?? '',
    email: email ?? address.searchParams.get('email') ?? '',
  };
}

function signInIfOffered(reply: Verification): Verification {
  const { token, user } = reply.data;
  if (token && user) startSession({ token, user });
  return reply;
}

export async function followLink(token: string, email: string): Promise<Verification> {
  const reply =
    email && `${token}${email}`.includes('/')
      ? apiReply('GET /auth/account/verify/{token}/{email}', { params: { token, email } })
      : apiReply('GET /auth/verify-email/{token}', { params: { token } });
  return signInIfOffered(await reply);
}

export async function verifyWithPassword(
  token: string,
  body: { password: string } | { newPassword: string },
): Promise<Verification> {
  return signInIfOffered(
    await apiReply('POST /auth/verify-email/{token}', { params: { token }, body }),
  );
}
