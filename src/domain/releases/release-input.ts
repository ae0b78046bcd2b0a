import * as z from 'zod/mini';
import { requiredText, text } from '../api/fields.ts';
import { needs } from '../resources/needs.ts';

export const MAX_VERSION_LENGTH = 32;
const MAX_CHANGELOG_LENGTH = 10_000;
const MAX_REASON_LENGTH = 300;

const flag = (name: string): z.ZodMiniBoolean => z.boolean(`${name} must be true or false`);

/** What the seller says about a release, which unlike its file can be corrected. */
export const releaseNotes = {
  changelog: text('Changelog', MAX_CHANGELOG_LENGTH),
  /** Null says that nothing is known. */
  needs: z.nullable(needs),
  is_security_fix: flag('is_security_fix'),
};

export const releaseCorrection = z.partial(z.object(releaseNotes));

export const releaseInput = z.extend(releaseCorrection, {
  upload: z.uuid('upload must be the id of an upload'),
  /** The manifest's, when left out. */
  version: z.optional(requiredText('Version', MAX_VERSION_LENGTH)),
  /** Whether owners are told. They are, unless this is false. */
  notify: z.optional(flag('notify')),
  accept_warnings: z.optional(flag('accept_warnings')),
});

export const withdrawalInput = z.object({ reason: requiredText('A reason', MAX_REASON_LENGTH) });

export type ReleaseInput = z.output<typeof releaseInput>;
export type ReleaseCorrection = z.output<typeof releaseCorrection>;
