import { ApiFailure, messageOf } from '#web/api/api-failure.ts';

/** What stopped a release from being saved, by field. `form` is for what no field caused. */
export type Refusal = Partial<
  Record<'upload' | 'version' | 'changelog' | 'needs' | 'accept_warnings' | 'form', string>
>;

const FIELDS = ['version', 'changelog', 'needs'] as const;

export function refusalFrom(error: unknown, fallback: string): Refusal {
  const problems = error instanceof ApiFailure ? Object.entries(error.fields) : [];
  for (const [path, message] of problems) {
    const field = FIELDS.find((name) => path.startsWith(name));
    if (field) return { [field]: message };
  }
  return { form: messageOf(error, fallback) };
}
