import * as z from 'zod/mini';
import type { Body } from './read-body.ts';

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** A form holds only text, so each field takes the first reading that its schema accepts. */
function interpret(values: string[], schema: z.core.$ZodType): unknown {
  const [only] = values;
  if (only === undefined || values.length > 1) return values;
  const decoded = parseJson(only);
  const readings = [only, decoded, only === '' ? [] : [only]];
  const index = readings.findIndex((reading) => z.safeParse(schema, reading).success);
  return index === -1 ? decoded : readings[index];
}

/** Splits a form into its files and the fields that a JSON body would have had. */
export function readFormFields(form: FormData, schema: z.ZodMiniType | undefined): Body {
  const texts = new Map<string, string[]>();
  const files = new Map<string, File[]>();
  for (const [key, value] of form) {
    const name = key.replace(/\[\d*\]$/, '');
    if (typeof value === 'string') {
      texts.set(name, [...(texts.get(name) ?? []), value]);
    } else if (value.name !== '') {
      // A browser sends an unused file input as a file with no name.
      files.set(name, [...(files.get(name) ?? []), value]);
    }
  }

  const shape: z.core.$ZodShape = schema instanceof z.ZodMiniObject ? schema.shape : {};
  const fields = Object.entries(shape).flatMap(([name, fieldSchema]) => {
    const values = texts.get(name);
    return values ? [[name, interpret(values, fieldSchema)] as const] : [];
  });
  return { fields: Object.fromEntries(fields), files };
}
