export const MAX_CODE_LENGTH = 40;

/** Codes match whatever their case or spaces, so each is kept and compared in this form. */
export function normaliseCode(typed: string): string {
  return typed.replace(/\s/g, '').toUpperCase();
}
