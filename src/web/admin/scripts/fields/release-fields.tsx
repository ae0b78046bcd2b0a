import type { ReactElement } from 'react';
import { hasErrors } from '#domain/releases/findings.ts';
import { TextArea } from '#web/ui/field.tsx';
import { FileFindings } from '../../releases/file-findings.tsx';
import { NeedsFields } from '../../releases/needs-fields.tsx';
import { CHANGELOG_HINT } from '../../releases/notes-fields.tsx';
import type { ScriptForm } from '../form/use-script-form.ts';
import { bindText } from './bind.ts';

function outcomeOf({ base, values }: ScriptForm): string {
  const version = values.version.trim();
  if (!base) return `This file becomes release ${version}. Check what a server needs to run it.`;
  return base.releases.some((release) => release.version === version)
    ? `Saving replaces release ${version}, and owners are not told. To tell them, give it a new version under Basic Info.`
    : `Saving publishes release ${version}, and owners are told.`;
}

/** What was found in a newly chosen script file, for the seller to confirm. */
export function ReleaseFields({ form }: { form: ScriptForm }): ReactElement {
  const { base, uploads, values } = form;
  const report = uploads.readingOf(values.script)?.report;

  return (
    <>
      <FileFindings
        uploads={uploads}
        url={values.script}
        version={values.version}
        override={<p>Upload a corrected file, or save to accept this one as it is.</p>}
      />
      {report && !hasErrors(report.inspection.findings) && (
        <>
          <p className="text-sm font-medium">{outcomeOf(form)}</p>
          <NeedsFields {...form.field('needs')} />
          {base && (
            <TextArea
              label="Changelog"
              hint={CHANGELOG_HINT}
              {...bindText(form.field('changelog'))}
            />
          )}
        </>
      )}
    </>
  );
}
