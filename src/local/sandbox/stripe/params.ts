import * as z from 'zod/mini';
import { notSimulated, StripeRefusal } from './errors.ts';

/** Decoded parameters. A list is an object with numeric keys until a schema says it is a list. */
interface Form {
  [name: string]: string | Form;
}

const MAX_DEPTH = 10;
const emptyForm = (): Form => Object.create(null) as Form;

/** Decodes Stripe's bracket notation, such as `line_items[0][quantity]=1` and `expand[]=x`. */
export function decodeForm(pairs: URLSearchParams): Form {
  const form = emptyForm();
  for (const [param, value] of pairs) {
    const path = param.replaceAll(']', '').split('[');
    if (!/^[^[\]]+(\[[^[\]]*\])*$/.test(param) || path.length > MAX_DEPTH) {
      throw new StripeRefusal(`Invalid parameter name: ${param}`, { param });
    }
    let parent = form;
    for (const [depth, segment] of path.entries()) {
      const key = segment || String(Object.keys(parent).length);
      if (depth === path.length - 1) {
        parent[key] = value;
      } else {
        const child = (parent[key] ??= emptyForm());
        if (typeof child === 'string') throw new StripeRefusal('Invalid object', { param });
        parent = child;
      }
    }
  }
  return form;
}

function indexedToArray(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  return Object.keys(value).every((key) => /^\d+$/.test(key)) ? Object.values(value) : value;
}

export function list<Item>(item: z.ZodMiniType<Item>, max = 100): z.ZodMiniType<Item[]> {
  const items = z.array(item).check(z.maxLength(max, `must have at most ${max} entries`));
  return z.pipe(z.transform(indexedToArray), items);
}

export function text(max = 5000): z.ZodMiniType<string> {
  return z
    .string()
    .check(
      z.minLength(1, 'cannot be empty'),
      z.maxLength(max, `must be at most ${max} characters`),
    );
}

export function integer(min = 0, max = Number.MAX_SAFE_INTEGER): z.ZodMiniType<number> {
  const digits = z.string().check(z.regex(/^-?\d+$/, 'must be an integer'));
  const range = z
    .number()
    .check(z.gte(min, `must be at least ${min}`), z.lte(max, `must be at most ${max}`));
  return z.pipe(z.pipe(digits, z.transform(Number)), range);
}

export const flag = z.stringbool({ truthy: ['true'], falsy: ['false'], case: 'sensitive' });

export const webUrl = z.string().check(
  z.maxLength(5000, 'must be at most 5000 characters'),
  z.refine((value) => /^https?:\/\//.test(value) && URL.canParse(value), 'must be a valid URL'),
);

export const metadata = z.pipe(
  z.record(z.string(), z.string().check(z.maxLength(500, 'must be at most 500 characters'))).check(
    z.refine((map) => Object.keys(map).length <= 50, 'must have at most 50 keys'),
    z.refine(
      (map) => Object.keys(map).every((key) => key.length <= 40),
      'keys must be at most 40 characters',
    ),
  ),
  // To Stripe, an empty value means that the key is not set.
  z.transform((map) => Object.fromEntries(Object.entries(map).filter(([, value]) => value !== ''))),
);

export const email = z.email('must be an email address');

export const expandParams = z.strictObject({ expand: z.optional(list(text())) });

const bound = z.optional(integer());

export const listParams = z.extend(expandParams, {
  limit: z.optional(integer(1, 100)),
  starting_after: z.optional(text()),
  ending_before: z.optional(text()),
  created: z.optional(
    z.union([integer(), z.strictObject({ gt: bound, gte: bound, lt: bound, lte: bound })]),
  ),
});

const NOT_SIMULATED = 'not simulated';

/** Schema entries for parameters that Stripe has and the sandbox does not. */
export function unsimulated<Name extends string>(
  ...names: Name[]
): Record<Name, z.ZodMiniOptional<z.ZodMiniNever>> {
  const refused = z.optional(z.never(NOT_SIMULATED));
  return Object.fromEntries(names.map((name) => [name, refused])) as Record<Name, typeof refused>;
}

function paramName(path: PropertyKey[]): string {
  return path.map((key, depth) => (depth === 0 ? String(key) : `[${String(key)}]`)).join('');
}

function refusalFor(issue: z.core.$ZodIssue): StripeRefusal {
  if (issue.code === 'unrecognized_keys') {
    const param = paramName([...issue.path, ...issue.keys.slice(0, 1)]);
    const code = 'parameter_unknown';
    return new StripeRefusal(`Received unknown parameter: ${param}`, { code, param });
  }
  const param = paramName(issue.path);
  if (issue.message === NOT_SIMULATED) return notSimulated(param, param);
  if (issue.input === undefined) {
    const code = 'parameter_missing';
    return new StripeRefusal(`Missing required param: ${param}.`, { code, param });
  }
  const reason =
    issue.code === 'invalid_value' ? `must be one of ${issue.values.join(', ')}` : issue.message;
  const code = issue.input === '' ? 'parameter_invalid_empty' : undefined;
  return new StripeRefusal(`Invalid ${param}: ${reason}`, { code, param });
}

export function parseParams<Params>(schema: z.ZodMiniType<Params>, form: Form): Params {
  const result = z.safeParse(schema, form, { reportInput: true });
  if (result.success) return result.data;
  const [first] = result.error.issues;
  throw first ? refusalFor(first) : result.error;
}
