import * as z from 'zod/mini';
import { release } from '../releases/release.ts';

/** Each line begins with `+`, `-` or a space, as in a unified diff. */
const hunk = z.object({ old_start: z.int(), new_start: z.int(), lines: z.array(z.string()) });

const reasonsNotShown = ['binary', 'escrowed', 'unreadable', 'too_large', 'over_limit'] as const;

const fileDiff = z.object({
  path: z.string(),
  change: z.enum(['added', 'changed', 'removed']),
  hunks: z.array(hunk),
  not_shown: z.nullable(z.enum(reasonsNotShown)),
});

/** `paths` may stop short of `count`. */
const pathList = z.object({ count: z.int(), paths: z.array(z.string()) });

export const comparison = z.object({
  from: release,
  to: release,
  /** Whether `to` is the older, so that the changelogs tell what is undone. */
  is_downgrade: z.boolean(),
  /** Those after the older of the two, up to the newer: the newest 100, newest first. */
  releases: z.array(release),
  /** Null when the files differ and one of them is not a zip. */
  files: z.nullable(z.object({ added: pathList, changed: pathList, removed: pathList })),
  /** Of config and SQL files. */
  diffs: z.array(fileDiff),
});

export type FileDiff = z.output<typeof fileDiff>;
export type Comparison = z.output<typeof comparison>;
