/**
 * Where `?returnTo=` leads, if that is a page of this store. The answer is a full address, since
 * a path that the browser has tidied can come out as `//another.site`.
 */
export function returnTarget(address: URL): string | null {
  const wanted = address.searchParams.get('returnTo');
  if (!wanted?.startsWith('/')) return null;
  try {
    const target = new URL(wanted, address);
    return target.origin === address.origin && target.pathname !== '/login' ? target.href : null;
  } catch {
    return null;
  }
}

/** Carries the return target from one account page to another. */
export function keepingReturnTarget(path: string, address: URL | null): string {
  const wanted = address?.searchParams.get('returnTo');
  return wanted ? `${path}?returnTo=${encodeURIComponent(wanted)}` : path;
}

export function resendPath(email: string | null): string {
  return `/resend-verification${email ? `?email=${encodeURIComponent(email)}` : ''}`;
}
