import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { generateTypescript, sortGeneratorMetadata } from '@supabase/postgrest-typegen/generation';
import { introspect } from '@supabase/postgrest-typegen/introspection';
import { format, resolveConfig } from 'prettier';
import { openDatabase, type Query } from './database/open-database.ts';

const TYPES_FILE = fileURLToPath(
  new URL('../../server/adapters/supabase/database.types.ts', import.meta.url),
);
const HEADER = '// Generated from supabase/migrations by src/local/supabase/generate-types.ts.\n\n';

/** The contents of database.types.ts for the public schema that `query` reaches. */
export async function generateDatabaseTypes(query: Query): Promise<string> {
  const metadata = await introspect(
    { query: async (sql) => ({ rows: await query(sql) }) },
    { includedSchemas: ['public'] },
  );
  const style = await resolveConfig(TYPES_FILE);
  return generateTypescript(sortGeneratorMetadata(metadata), {
    detectOneToOneRelationships: true,
    format: (code) => format(HEADER + code, { ...style, plugins: [], parser: 'typescript' }),
  });
}

async function writeTypesFile(): Promise<void> {
  const dataDir = await mkdtemp(join(tmpdir(), 'scriptyard-types-'));
  try {
    const database = await openDatabase({ dataDir });
    const types = await generateDatabaseTypes(database.query).finally(database.close);
    await mkdir(dirname(TYPES_FILE), { recursive: true });
    await writeFile(TYPES_FILE, types);
  } finally {
    await rm(dataDir, { recursive: true, force: true });
  }
}

if (import.meta.main) await writeTypesFile();
