import { type ReactElement, useRef, useState } from 'react';
import { type Reading, readPaste } from '#domain/fit/read-paste.ts';
import { api } from '#web/api/client.ts';
import { Button } from '#web/ui/button.tsx';
import { TextArea } from '#web/ui/field.tsx';
import { useBusy } from '#web/ui/use-busy.ts';

/** Spelling checkers, their extensions and password managers may send a field's text elsewhere. */
const PRIVATE_FIELD = {
  spellCheck: false,
  autoComplete: 'off',
  autoCorrect: 'off',
  autoCapitalize: 'off',
  translate: 'no',
  writingsuggestions: 'false',
  'data-gramm': 'false',
  'data-1p-ignore': true,
  'data-lpignore': 'true',
} as const;

/** Without them the paste is still read, and more of its words are left for the shopper to pick. */
async function resourcesNeededHere(): Promise<string[]> {
  const scripts = await api('GET /scripts', {}, { retry: false }).catch(() => []);
  return scripts.flatMap(({ needs }) => needs?.resources ?? []);
}

interface PasteStepProps {
  onRead: (reading: Reading) => void;
  onCancel: () => void;
}

/** The field is in no form, so nothing can submit it. */
export function PasteStep({ onRead, onCancel }: PasteStepProps): ReactElement {
  const field = useRef<HTMLTextAreaElement>(null);
  const [problem, setProblem] = useState<string>();
  const [busy, run] = useBusy();

  async function check(): Promise<void> {
    const needed = await resourcesNeededHere();
    // The shopper may have cancelled meanwhile.
    if (!field.current) return;
    const reading = readPaste(field.current.value, needed);
    if ('problem' in reading) setProblem(reading.problem);
    else onRead(reading);
  }

  return (
    <>
      <TextArea
        ref={field}
        label="Your server.cfg, or a list of resources"
        hint="A folder listing or an mtaserver.conf works too. Add any files that you run with exec."
        placeholder={'ensure oxmysql\nensure ox_lib\nensure es_extended'}
        rows={9}
        className="[&_textarea]:font-mono"
        error={problem}
        onChange={() => setProblem(undefined)}
        {...PRIVATE_FIELD}
      />
      <div className="flex justify-end gap-3 pt-2">
        <Button variant="secondary" onClick={onCancel}>
          Cancel
        </Button>
        <Button busy={busy} onClick={() => run(check())}>
          Check Scripts
        </Button>
      </div>
    </>
  );
}
