import * as z from 'zod/mini';
import { PayPalRefusal } from './errors.ts';

const TOO_LONG = 'is too long';

/** Counts bytes, since text outside ASCII can use up PayPal's limits sooner. */
export function text(max: number): z.ZodMiniType<string> {
  return z.string().check(
    z.minLength(1),
    z.refine((value) => Buffer.byteLength(value) <= max, TOO_LONG),
  );
}

export const webUrl = z.url({ protocol: /^https?$/ });

function refusalFor(issue: z.core.$ZodIssue): PayPalRefusal {
  const unknown = issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
  const field = `/${[...issue.path, ...unknown].map(String).join('/')}`;
  const refusal = (name: string, reason: string): PayPalRefusal =>
    new PayPalRefusal(400, name, `${field} ${reason}.`, field);

  // PayPal ignores what it does not know, but here that would let untested behaviour pass.
  if (unknown.length > 0) return refusal('NOT_SUPPORTED', 'is unknown, or not simulated');
  if (issue.input === undefined) return refusal('MISSING_REQUIRED_PARAMETER', 'is required');
  if (issue.message === TOO_LONG || issue.input === '')
    return refusal('INVALID_STRING_LENGTH', 'is empty or too long');
  if (issue.code === 'invalid_value') {
    return refusal('INVALID_PARAMETER_VALUE', `must be one of ${issue.values.join(', ')}`);
  }
  if (issue.code === 'too_big' || issue.code === 'too_small')
    return refusal('INVALID_PARAMETER_VALUE', 'is out of range');
  return refusal('INVALID_PARAMETER_SYNTAX', 'is not in the expected format');
}

export function parseParams<Params>(schema: z.ZodMiniType<Params>, input: unknown): Params {
  const result = z.safeParse(schema, input, { reportInput: true });
  if (result.success) return result.data;
  const [first] = result.error.issues;
  throw first ? refusalFor(first) : result.error;
}

/** An empty body counts as an empty object. */
export function parseBody<Params>(schema: z.ZodMiniType<Params>, body: string): Params {
  let input: unknown;
  try {
    input = JSON.parse(body || '{}');
  } catch {
    throw new PayPalRefusal(400, 'MALFORMED_REQUEST_JSON', 'The body is not valid JSON.');
  }
  return parseParams(schema, input);
}
