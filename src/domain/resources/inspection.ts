import * as z from 'zod/mini';

/** One folder with a manifest. */
const resource = z.object({
  name: z.string(),
  /** The manifest's own text. */
  version: z.nullable(z.string()),
  /** `gta5`, `rdr3`, `common` or `mta`. */
  games: z.array(z.string()),
  /** Declared and implied resource names, once each. */
  dependencies: z.array(z.string()),
  provides: z.array(z.string()),
  /** As a manifest writes them, such as `/server:7290`. */
  constraints: z.array(z.string()),
  /** Its folder inside the upload; empty at the root. */
  path: z.string(),
});

export const findingLevels = ['error', 'warning', 'info'] as const;

/** An error refuses the file, the seller may override a warning, and `info` asks for nothing. */
export const finding = z.object({
  level: z.enum(findingLevels),
  code: z.string(),
  message: z.string(),
  path: z.optional(z.string()),
});

export const inspection = z.object({
  /** False for a RAR, a single file or a zip with no manifest, which are sold as they are. */
  inspected: z.boolean(),
  resources: z.array(resource),
  findings: z.array(finding),
  /** Paths of the SQL files to import, in order. */
  sql_files: z.array(z.string()),
});

export type Resource = z.output<typeof resource>;
export type Finding = z.output<typeof finding>;
export type Inspection = z.output<typeof inspection>;
