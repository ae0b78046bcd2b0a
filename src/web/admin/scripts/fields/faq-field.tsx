import type { ReactElement } from 'react';
import type { FaqEntry } from '#domain/catalogue/script.ts';
import { TextArea, TextField } from '#web/ui/field.tsx';
import { BLANK_FAQ } from '../form/script-values.ts';
import type { Field } from '../form/use-script-form.ts';
import { EntryList } from './entry-list.tsx';

export function FaqField(field: Field<FaqEntry[]>): ReactElement {
  const flagMissing = (half: string, otherHalf: string, message: string): string | undefined =>
    field.error && half.trim() === '' && otherHalf.trim() !== '' ? message : undefined;

  return (
    <EntryList label="Questions and answers" entryName="FAQ Item" blank={BLANK_FAQ} {...field}>
      {({ entry: { question, answer }, number, update }) => (
        <div className="mb-2 space-y-2">
          <TextField
            label={`Question ${number}`}
            hideLabel
            placeholder="Question"
            autoComplete="off"
            value={question}
            error={flagMissing(question, answer, 'This answer needs its question')}
            onChange={({ target }) => update({ question: target.value, answer })}
          />
          <TextArea
            label={`Answer ${number}`}
            hideLabel
            placeholder="Answer"
            rows={2}
            value={answer}
            error={flagMissing(answer, question, 'This question needs its answer')}
            onChange={({ target }) => update({ question, answer: target.value })}
          />
        </div>
      )}
    </EntryList>
  );
}
