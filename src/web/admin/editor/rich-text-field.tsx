import { CodeXml } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { Button } from '#web/ui/button.tsx';
import { classNames } from '#web/ui/class-names.ts';
import { uneditableTag } from './markup.ts';
import { VisualEditor } from './visual-editor.tsx';

interface RichTextFieldProps {
  id: string;
  label: string;
  value: string;
  error?: string;
  onChange: (html: string) => void;
}

export function RichTextField(props: RichTextFieldProps): ReactElement {
  const { id, label, value, error, onChange } = props;
  const [prefersHtml, setPrefersHtml] = useState(false);
  const blockingTag = useMemo(() => uneditableTag(value), [value]);
  const showsHtml = prefersHtml || blockingTag !== undefined;
  const attributes = {
    id,
    'aria-labelledby': `${id}-label`,
    ...(error && { 'aria-invalid': 'true' as const, 'aria-describedby': `${id}-error` }),
  };

  return (
    <div>
      <div className="mb-1 flex items-center justify-between">
        <span id={`${id}-label`} className="text-sm font-medium">
          {label}
        </span>
        <Button
          variant="ghost"
          size="sm"
          aria-pressed={showsHtml}
          disabled={blockingTag !== undefined}
          onClick={() => setPrefersHtml(!showsHtml)}
          className="aria-pressed:bg-link/10 aria-pressed:text-link"
        >
          <CodeXml />
          HTML
        </Button>
      </div>
      <div
        className={classNames(
          'rounded-lg border -outline-offset-1 outline-link has-[textarea:focus,[role=textbox]:focus]:outline-2',
          error ? 'border-danger' : 'border-control',
        )}
      >
        {showsHtml ? (
          <textarea
            {...attributes}
            spellCheck={false}
            value={value}
            onChange={({ target }) => {
              // Deleting the last table must not swap the field under the caret.
              setPrefersHtml(true);
              onChange(target.value);
            }}
            className="block field-sizing-content min-h-54 w-full px-3 py-2 font-mono text-base outline-none sm:text-sm"
          />
        ) : (
          <VisualEditor attributes={attributes} value={value} onChange={onChange} />
        )}
      </div>
      {error && (
        <p id={`${id}-error`} role="alert" className="mt-1.5 text-sm text-danger">
          {error}
        </p>
      )}
      {blockingTag && (
        <p className="mt-1.5 text-xs text-muted">
          The visual editor would drop the &lt;{blockingTag}&gt; tag, so this text stays in HTML.
          Unsafe markup is removed when you save.
        </p>
      )}
    </div>
  );
}
