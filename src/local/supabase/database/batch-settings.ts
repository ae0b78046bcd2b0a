export interface Outcome {
  command: string;
  rowCount: number;
  rows: unknown[];
}

export type Statement = [sql: string, params: unknown[]];
export type Run = (...statement: Statement) => Promise<Outcome>;

const NO_ROWS: Outcome = { command: 'SELECT', rowCount: 0, rows: [] };

function settingIn(sql: string, params: unknown[]): [name: string, value: unknown] | undefined {
  const name = /^SELECT set_config\('([\w.]+)', (\$1|''), true\)$/.exec(sql)?.[1];
  if (name !== undefined) return [name, params[0] ?? ''];
  const role = /^SET LOCAL ROLE "(\w+)"$/.exec(sql)?.[1];
  if (role !== undefined) return ['role', role];
  if (sql === 'SET LOCAL transaction_read_only = on') return ['transaction_read_only', 'on'];
  return undefined;
}

function allAtOnce(settings: Map<string, unknown>): Statement {
  const calls = [...settings.keys()].map(
    (name, index) => `set_config('${name}', $${index + 1}, true)`,
  );
  return [`select ${calls.join(', ')}`, [...settings.values()]];
}

/**
 * For each request, @supabase/lite begins a transaction and makes a dozen settings, one statement
 * apiece. This holds them back, and sends them with the statement that they prepare for: the
 * settings as one statement, as PostgREST does.
 */
export function batchingSettings(
  runAfter: (before: Statement[], last: Statement) => Promise<Outcome>,
): Run {
  const before: Statement[] = [];
  const settings = new Map<string, unknown>();
  return async (sql, params) => {
    if (sql === 'begin') {
      before.push([sql, params]);
      return NO_ROWS;
    }
    const setting = settingIn(sql, params);
    if (setting) {
      settings.set(...setting);
      return NO_ROWS;
    }
    if (settings.size > 0) before.push(allAtOnce(settings));
    settings.clear();
    return runAfter(before.splice(0), [sql, params]);
  };
}
