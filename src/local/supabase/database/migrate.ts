import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Connection } from '@supabase/lite';
import { sql } from 'kysely';

interface Migration {
  file: string;
  version: string;
  name: string;
}

/** Applies each pending migration in its own transaction, and records it where the Supabase CLI does. */
export async function applyMigrations(
  { kysely }: Connection,
  directory: string,
  only?: readonly string[],
): Promise<void> {
  const history = await sql<{ version: string }>`
    select version from supabase_migrations.schema_migrations`.execute(kysely);
  const applied = new Set(history.rows.map((row) => row.version));

  for (const { file, version, name } of await listMigrations(directory)) {
    if (applied.has(version) || (only && !only.includes(version))) continue;
    const script = await readFile(join(directory, file), 'utf8');
    try {
      await kysely.transaction().execute(async (transaction) => {
        await sql.raw(script).execute(transaction);
        await sql`
          insert into supabase_migrations.schema_migrations (version, name)
          values (${version}, ${name})`.execute(transaction);
      });
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      throw new Error(`Migration ${file} failed${locate(error, script)}: ${reason}`, {
        cause: error,
      });
    }
  }
}

export async function listMigrations(directory: string): Promise<Migration[]> {
  const files = (await readdir(directory)).filter((file) => file.endsWith('.sql')).sort();
  return files.map((file) => {
    const [, version, name] = /^(\d+)_(.+)\.sql$/.exec(file) ?? [];
    if (!version || !name) throw new Error(`Migration ${file} must be named VERSION_name.sql.`);
    const twin = files.find((other) => other !== file && other.startsWith(`${version}_`));
    if (twin) throw new Error(`Migrations ${file} and ${twin} have the same version.`);
    return { file, version, name };
  });
}

function locate(error: unknown, script: string): string {
  const position = error instanceof Error && 'position' in error ? Number(error.position) : 0;
  return position > 0 ? ` at line ${script.slice(0, position).split('\n').length}` : '';
}
