/** A problem that whoever started the store can fix. The message says how, in one sentence. */
export class StartError extends Error {
  override name = 'StartError';
}
