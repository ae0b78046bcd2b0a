import type { KeyboardEvent } from 'react';

const STEPPING_KEY = /^(Arrow\w+|Page\w+|Home|End|\S)$/;

/** For a select that saves on change. A closed one changes on an arrow or a letter, so open it instead. */
export function openOnKey(event: KeyboardEvent<HTMLSelectElement>): void {
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (isShortcut || !STEPPING_KEY.test(event.key) || !('showPicker' in event.currentTarget)) return;
  event.preventDefault();
  event.currentTarget.showPicker();
}
