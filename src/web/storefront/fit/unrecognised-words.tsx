import type { ReactElement } from 'react';
import { withNames } from '#domain/fit/corrections.ts';
import type { ServerProps } from './kept-server.tsx';
import { NameChips } from './name-chips.tsx';

/** These are held only while the dialog is open, unless the shopper says that they are resources. */
export function UnrecognisedWords(props: ServerProps & { words: string[] }): ReactElement | null {
  const { words, server, onChange } = props;
  const left = words.filter((word) => !server.resources.includes(word));
  if (left.length === 0) return null;
  return (
    <div className="space-y-1 border-t pt-4">
      <NameChips
        label="Not kept"
        names={left}
        action="Keep"
        onPress={(word) => onChange(withNames(server, [word]))}
      />
      <p className="text-xs text-muted">
        The store does not know these words, and a bare word could be a password.{' '}
        <button
          type="button"
          className="inline-link"
          onClick={() => onChange(withNames(server, left))}
        >
          They are all resources: keep them
        </button>
      </p>
    </div>
  );
}
