/** A problem that whoever ran the command can act on. The message says how, in one sentence. */
export class BackupError extends Error {
  override name = 'BackupError';
}

/** `fetch` and sockets keep the useful words in a cause or a code. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.message === 'fetch failed' && error.cause) return reasonOf(error.cause);
  return error.message || ('code' in error ? String(error.code) : error.name);
}
