import * as z from 'zod/mini';

type TextSchema = z.ZodMiniString<string>;

function atMost(label: string, max: number): z.core.$ZodCheck<string> {
  return z.maxLength(max, { error: `${label} must be at most ${max} characters`, abort: true });
}

/** Trimmed text that may be empty. */
export function text(label: string, max: number): TextSchema {
  return z.string(`${label} must be text`).check(z.trim(), atMost(label, max));
}

/** Trimmed text that must be there. */
export function requiredText(
  label: string,
  max: number,
  missing = `${label} is required`,
): TextSchema {
  return z
    .string(missing)
    .check(z.trim(), z.minLength(1, { error: missing, abort: true }), atMost(label, max));
}

// The excluded characters would turn one address into several, or into a name, in a mail header.
const ADDRESS_PART = String.raw`[^\s\p{C}@<>()[\],;:"\\]+`;
const EMAIL_SHAPE = new RegExp(`^${ADDRESS_PART}@${ADDRESS_PART}\\.${ADDRESS_PART}$`, 'u');

/** An address in lower case without surrounding spaces, so that every spelling of it matches. */
export function emailAddress(
  missing = 'Email is required',
  invalid = 'Email address is invalid',
): TextSchema {
  return requiredText('Email', 254, missing).check(z.toLowerCase(), z.regex(EMAIL_SHAPE, invalid));
}

/** ISO 8601, in UTC. */
export const timestamp = z.iso.datetime();

/** An amount in major units, such as 19.99. */
export const decimalAmount = z.number();

export const noData = z.null();
