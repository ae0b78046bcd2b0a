import { type ReactElement, type ReactNode, useState } from 'react';
import type { Question, Reading, ReadOptions } from '#domain/imports/read/types.ts';
import { Checkbox } from '#web/ui/field.tsx';
import { ChoiceField } from '../kit/choice-field.tsx';
import { ColumnChoices } from './column-choices.tsx';

interface ReadingOptionsProps {
  reading: Reading;
  options: ReadOptions;
  onChange: (options: ReadOptions) => void;
}

function PaidStatuses({ reading, options, onChange }: ReadingOptionsProps): ReactNode {
  const paid = options.paidStatuses ?? [];
  const statuses = [...new Set([...paid, ...reading.unknownStatuses])].sort();
  if (statuses.length === 0) return null;

  function tick(status: string, isPaid: boolean): void {
    const others = paid.filter((other) => other !== status);
    onChange({ ...options, paidStatuses: isPaid ? [...others, status] : others });
  }

  return (
    <fieldset>
      <legend className="mb-1.5 text-sm font-medium">
        Which of these statuses mean paid? Rows with the others are skipped.
      </legend>
      {statuses.map((status) => (
        <Checkbox
          key={status}
          label={status || '(empty)'}
          checked={paid.includes(status)}
          onChange={({ target }) => tick(status, target.checked)}
        />
      ))}
    </fieldset>
  );
}

/** What the file leaves to the seller: its columns, and whatever could be read in two ways. */
export function ReadingOptions(props: ReadingOptionsProps): ReactNode {
  const { reading, options, onChange } = props;
  // A reading no longer lists a question once it is answered, but the answer can still be changed.
  const [asked, setAsked] = useState<Question[]>([]);
  const isNew = ({ option }: Question): boolean => asked.every((other) => other.option !== option);
  const questions = [...asked, ...reading.questions.filter(isNew)];
  const mapping = options.mapping ?? reading.mapping;

  function ask(question: Question): ReactElement {
    return (
      <ChoiceField
        key={question.option}
        label={question.message}
        choices={[{ value: '', label: 'Choose…' }, ...question.choices]}
        value={options[question.option] ?? ''}
        className="max-w-xl"
        onChange={(answer) => {
          setAsked(questions);
          onChange({ ...options, [question.option]: answer || undefined });
        }}
      />
    );
  }

  return (
    <div className="space-y-5 empty:-mt-5">
      {mapping && (
        <ColumnChoices
          reading={reading}
          mapping={mapping}
          onChange={(changed) => {
            // The answers were about the columns that were chosen then.
            setAsked([]);
            onChange({ mapping: changed });
          }}
        />
      )}
      {questions.map(ask)}
      <PaidStatuses {...props} />
      {reading.notes.length > 0 && (
        <ul className="list-disc space-y-1 pl-5 text-sm text-muted">
          {reading.notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
