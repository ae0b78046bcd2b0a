import type { ReactElement } from 'react';
import type { ScriptStatus } from '#domain/catalogue/script.ts';
import { Checkbox, TextArea, TextField } from '#web/ui/field.tsx';
import { ChoiceField } from '../../kit/choice-field.tsx';
import type { ScriptForm } from '../form/use-script-form.ts';
import { statusChoices, STATUSES } from '../script-status.ts';
import { bindCheckbox, bindText } from './bind.ts';

/** A script that has left the draft stage does not go back to it. */
function offeredStatuses({ base, values }: ScriptForm): ScriptStatus[] {
  if (!base) return ['draft', 'active', 'inactive'];
  const later: ScriptStatus[] = ['active', 'inactive', 'coming_soon'];
  return base.status === 'draft' || values.status === 'draft' ? ['draft', ...later] : later;
}

export function BasicFields({ form }: { form: ScriptForm }): ReactElement {
  return (
    <>
      <TextField
        label="Script Name"
        required
        autoComplete="off"
        {...bindText(form.field('name'))}
      />
      <TextArea
        label="Short Description"
        required
        rows={2}
        hint="A sentence or two. Cards show the first two lines."
        {...bindText(form.field('short_description'))}
      />
      <div className="grid gap-5 sm:grid-cols-2">
        <TextField
          label="Version"
          required
          autoComplete="off"
          {...bindText(form.field('version'))}
        />
        <ChoiceField
          label="Status"
          choices={statusChoices(offeredStatuses(form))}
          hint={STATUSES[form.values.status].effect}
          {...form.field('status')}
        />
      </div>
      <Checkbox label="Featured on the home page" {...bindCheckbox(form.field('is_featured'))} />
    </>
  );
}
