import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = new URL('../../../supabase/migrations/', import.meta.url);

export interface Migration {
  version: string;
  name: string;
  script: string;
}

export function readMigrations(): Migration[] {
  return readdirSync(FOLDER)
    .sort()
    .flatMap((file) => {
      const [, version, name] = /^(\d+)_(.+)\.sql$/.exec(file) ?? [];
      if (!version || !name) return [];
      return { version, name, script: readFileSync(new URL(file, FOLDER), 'utf8') };
    });
}

/** `unknown` versions come from a newer copy of the store, or from another application. */
export function compareHistory(applied: string[]): { pending: Migration[]; unknown: string[] } {
  const known = readMigrations();
  return {
    pending: known.filter(({ version }) => !applied.includes(version)),
    unknown: applied.filter((version) => !known.some((file) => file.version === version)),
  };
}

/** A comment, a quoted name, a string, a dollar-quoted body, or a semicolon outside all of those. */
const TOKENS = /--.*|\/\*[^]*?\*\/|"[^"]*"|\b[eE]'(?:\\.|[^'\\])*'|'[^']*'|(\$\w*\$)[^]*?\1|;/g;

/** The Supabase CLI keeps a migration in its history as a list of statements. */
export function splitStatements(script: string): string[] {
  const ends = [...script.matchAll(TOKENS)].filter(([token]) => token === ';');
  const starts = [0, ...ends.map(({ index }) => index + 1)];
  return starts.map((start, at) => script.slice(start, ends[at]?.index).trim()).filter(Boolean);
}
