import { Link } from '@tanstack/react-router';
import type { ReactElement, ReactNode } from 'react';
import { buttonClass } from '#web/ui/button.tsx';
import { FormFooter } from '../../kit/form-footer.tsx';
import { UnsavedChangesGuard } from '../../kit/unsaved-changes-guard.tsx';
import type { ScriptForm } from './use-script-form.ts';

interface ScriptFormFrameProps {
  form: ScriptForm;
  label: string;
  /** Shown in the footer when there is nothing more pressing to say. */
  status: ReactNode;
  notice: ReactNode;
  submitButton: ReactNode;
  children: ReactNode;
}

function urgentStatus({ problems, phase, uploads }: ScriptForm): ReactNode {
  if (phase === 'saving' && uploads.isSending) return 'Waiting for the uploads to finish...';
  const [first, ...others] = problems;
  return (
    first && (
      <span className="text-danger">
        Not saved: {first.message}
        {others.length > 0 && ` (and ${others.length} more)`}
      </span>
    )
  );
}

export function ScriptFormFrame(props: ScriptFormFrameProps): ReactElement {
  const { form, label, status, notice, submitButton, children } = props;
  return (
    <form
      aria-label={label}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        void form.submit();
      }}
    >
      {/* Anything typed after the save began would be lost. */}
      <div inert={form.phase !== 'editing'}>{children}</div>
      <FormFooter status={urgentStatus(form) ?? status} notice={notice}>
        <Link
          to="/admin/scripts"
          activeOptions={{ exact: true }}
          className={buttonClass({ variant: 'secondary' })}
        >
          Cancel
        </Link>
        {submitButton}
      </FormFooter>
      <UnsavedChangesGuard when={form.isDirty} />
    </form>
  );
}
