import { Refusal } from '#domain/resources/contents.ts';
import { truncate } from '#domain/text/truncate.ts';

export function corrupt(what: string, cause?: unknown): Refusal {
  return new Refusal('zip_corrupt', `The zip is damaged: ${what}. Make it again.`, { cause });
}

export function unsafePath(path: string, fault: string): Refusal {
  const message = `The zip has a path that ${fault}: ${truncate(path, 120)}. Make it again from the resource's folder.`;
  return new Refusal('zip_unsafe_path', message);
}

export function encrypted(): Refusal {
  const message = 'The zip is encrypted, so buyers could not open it. Make it without a password.';
  return new Refusal('zip_encrypted', message);
}
