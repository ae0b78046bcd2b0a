import type { ReactElement } from 'react';
import { RichTextField } from '../../editor/rich-text-field.tsx';
import type { ScriptForm } from '../form/use-script-form.ts';

export function DescriptionFields({ form }: { form: ScriptForm }): ReactElement {
  return (
    <>
      <RichTextField label="Full Description" {...form.field('full_description')} />
      <RichTextField label="Installation Guide (optional)" {...form.field('installation_guide')} />
    </>
  );
}
