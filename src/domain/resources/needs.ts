import * as z from 'zod/mini';
import { text } from '../api/fields.ts';
import { frameworks, games } from './platforms.ts';

export const MAX_NEEDS = 100;

const names = (label: string): z.ZodMiniArray<z.ZodMiniString> =>
  z
    .array(text(label, 100), `${label} must be in a list`)
    .check(z.maxLength(MAX_NEEDS, `A list of requirements can have at most ${MAX_NEEDS} entries`));

/** What a server must have to run a release. The zip suggests it, and the seller confirms it. */
export const needs = z.object({
  /** It runs on any one of these. */
  games: z.array(z.enum(games, `A game must be one of ${games.join(', ')}`)),
  /** Any one of these will do. Empty means that it needs none. */
  frameworks: z.array(z.enum(frameworks, `A framework must be one of ${frameworks.join(', ')}`)),
  /** All of these, which are neither in the release nor a framework. */
  resources: names('A required resource'),
  /** Such as `/server:7290` or `/onesync`. */
  constraints: names('A constraint'),
});

export const installOrder = z.object({
  /** The release's own resources, each after those that it depends on. */
  resources: z.array(z.string()),
  sql_files: z.array(z.string()),
});

export type Needs = z.output<typeof needs>;
export type InstallOrder = z.output<typeof installOrder>;
