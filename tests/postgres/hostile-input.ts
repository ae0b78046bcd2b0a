import * as fc from 'fast-check';

/** None is a host name or a web address, so no setting that takes one can lead off this machine. */
const AWKWARD_TEXTS = [
  ...[
    '',
    ' ',
    '\0',
    'a\0b',
    '\ud800',
    '\u202e\u200b',
    '🚗'.repeat(200),
    'İß'.repeat(20),
    '%',
    '_',
    '\\',
  ],
  ...[
    "'; drop table orders; --",
    '<script>',
    '=1+1',
    '\r\nX: y',
    '{}',
    '[]',
    'null',
    '__proto__',
    '-1',
  ],
  ...['1e309', '9'.repeat(30), '0000-01-01', '9999-12-31T23:59:59-23:00', 'x'.repeat(120_000)],
];
const AWKWARD_NUMBERS = [0, -0.01, 0.005, 1.5, 2 ** 31, 2 ** 53, 1e308, -1e308, 5e-324];

export const awkwardText = fc.constantFrom(...AWKWARD_TEXTS);

const junk = fc.oneof(
  awkwardText,
  fc.constantFrom<unknown>(
    ...AWKWARD_NUMBERS,
    null,
    true,
    [],
    {},
    [[[]]],
    [null],
    Array(5000).fill(0),
  ),
);

export const brokenBodies = [
  ['application/json', '{"a":'],
  ['application/json', '['.repeat(50_000) + ']'.repeat(50_000)],
  ['application/json; charset=utf-16', '\xff\xfe{\0}\0'],
  ['multipart/form-data', '--x\r\n'],
  [
    'multipart/form-data; boundary=x',
    '--x\r\nContent-Disposition: form-data; name="avatar"; filename="a\0.png"\r\n\r\n\x89PNG',
  ],
  [
    'multipart/form-data; boundary=x',
    '--x\r\nContent-Disposition: form-data; name="script"; filename="\0.zip"\r\n\r\nPK\r\n--x--',
  ],
];

function plausible(schema, ids: string[]): fc.Arbitrary<unknown> {
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return fc.oneof(...choices.map((choice) => plausible(choice, ids)));
  if (schema.enum || 'const' in schema) return fc.constantFrom(...(schema.enum ?? [schema.const]));
  switch (schema.type) {
    case 'object': {
      const fields = Object.entries(schema.properties ?? {}).map(([name, field]) => [
        name,
        fromSchema(field, ids),
      ]);
      return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
    }
    case 'array':
      return fc.array(fromSchema(schema.items ?? {}, ids), { maxLength: 2 });
    case 'string':
      if (schema.format?.startsWith('date'))
        return fc.constantFrom('2026-01-31', '2026-01-31T10:00:00Z');
      return fc.constantFrom(
        ...ids,
        '1',
        'someone@example.com',
        'A plain sentence of some length.',
      );
    case 'number':
    case 'integer':
      return fc.constantFrom(1, 12, ...AWKWARD_NUMBERS);
    case 'boolean':
      return fc.boolean();
    default:
      return junk;
  }
}

/** Mostly what the schema allows, so that calls get past validation, with junk in odd places. */
export function fromSchema(schema, ids: string[]): fc.Arbitrary<unknown> {
  return fc.oneof({ weight: 4, arbitrary: plausible(schema, ids) }, { weight: 1, arbitrary: junk });
}
