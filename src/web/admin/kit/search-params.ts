import type { Choice } from './choice-field.tsx';

/** Every value stays text. The router's own format would turn a search for `2.0` into a number. */
export function parseSearch(query: string): Record<string, string> {
  return Object.fromEntries(new URLSearchParams(query));
}

export function stringifySearch(search: Record<string, string | number | undefined>): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(search)) {
    if (value !== undefined) query.set(name, String(value));
  }
  return query.size > 0 ? `?${query.toString()}` : '';
}

// Each reader gives undefined for a default or a nonsense value, which keeps it out of the address.

export function readText(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}

export function readPage(value: unknown): number | undefined {
  const page = Number(value);
  return Number.isSafeInteger(page) && page > 1 ? page : undefined;
}

/** The first choice is the default. */
export function readChoice<Value extends string>(
  value: unknown,
  choices: readonly Choice<Value>[],
): Value | undefined {
  return choices.slice(1).find((choice) => choice.value === value)?.value;
}
