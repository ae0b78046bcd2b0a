import { useEffect } from 'react';
import type { User } from '#domain/accounts/user.ts';

/** A form in one of the profile's tabs. Switching tabs clears its messages, not what was typed. */
export interface TabFormProps {
  user: User;
  shown: boolean;
  saved: boolean;
  setSaved: (saved: boolean) => void;
}

export function useClearedWhenHidden(clearErrors: () => void, shown: boolean): void {
  useEffect(() => {
    if (!shown) clearErrors();
  }, [clearErrors, shown]);
}
