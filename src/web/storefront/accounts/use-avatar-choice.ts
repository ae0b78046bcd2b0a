import { useEffect, useState } from 'react';
import { messageOf } from '#web/api/api-failure.ts';
import { problemWithAvatar, uploadAvatar } from './avatar-upload.ts';

type Change = { kind: 'none' } | { kind: 'remove' } | { kind: 'replace'; file: File; url: string };

export interface AvatarChoice {
  change: Change;
  error: string | undefined;
  /** From 0 to 100. */
  progress: number;
  choose: (file: File) => void;
  remove: () => void;
  reset: () => void;
  /** Uploads the chosen picture, if any. False means that it was refused, and `error` says why. */
  upload: () => Promise<boolean>;
}

/** What should become of the profile picture when the form is saved. */
export function useAvatarChoice(): AvatarChoice {
  const [change, setChange] = useState<Change>({ kind: 'none' });
  const [error, setError] = useState<string>();
  const [progress, setProgress] = useState(0);

  useEffect(() => {
    if (change.kind === 'replace') return () => URL.revokeObjectURL(change.url);
  }, [change]);

  function decide(next: Change, problem?: string): void {
    setChange(next);
    setError(problem);
  }

  return {
    change,
    error,
    progress,
    choose(file) {
      const problem = problemWithAvatar(file);
      if (problem) setError(problem);
      else decide({ kind: 'replace', file, url: URL.createObjectURL(file) });
    },
    remove: () => decide({ kind: 'remove' }),
    reset: () => decide({ kind: 'none' }),
    async upload() {
      if (change.kind !== 'replace') return true;
      try {
        await uploadAvatar(change.file, setProgress);
        return true;
      } catch (failure) {
        setError(messageOf(failure, 'Failed to upload profile image'));
        return false;
      } finally {
        setProgress(0);
      }
    },
  };
}
