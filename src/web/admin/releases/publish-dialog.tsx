import { FileArchive } from 'lucide-react';
import { type ReactElement, useEffect, useId, useRef } from 'react';
import type { ReleaseHistory } from '#domain/releases/release.ts';
import { Alert } from '#web/ui/alert.tsx';
import { ConfirmDialog } from '#web/ui/confirm-dialog.tsx';
import { Checkbox, TextField } from '#web/ui/field.tsx';
import { SingleFileField } from '../uploads/single-file-field.tsx';
import { FileFindings } from './file-findings.tsx';
import { NotesFields } from './notes-fields.tsx';
import { usePublishForm } from './use-publish-form.ts';

interface PublishDialogProps {
  history: ReleaseHistory;
  onClose: () => void;
}

export function PublishDialog({ history, onClose }: PublishDialogProps): ReactElement {
  const { values, uploads, refusal, isBusy, change, submit } = usePublishForm(history, onClose);
  const current = history.releases.find(({ is_current }) => is_current);
  const fields = useRef<HTMLDivElement>(null);

  // The dialog scrolls, so the field at fault may be out of sight.
  useEffect(() => {
    fields.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus();
  }, [refusal]);

  return (
    <ConfirmDialog
      open
      wide
      title="Publish a Release"
      description={`It becomes the download for ${history.script.name}. Its file and version cannot be changed afterwards.`}
      confirmLabel="Publish"
      variant="primary"
      busy={isBusy}
      onConfirm={() => void submit()}
      onCancel={onClose}
    >
      <div ref={fields} className="space-y-4">
        <SingleFileField
          id={useId()}
          label="Release file"
          hint="A zip is read and checked. A RAR, Lua or JS file is sold as it is."
          kind="script"
          uploads={uploads}
          figure={<FileArchive className="size-5" />}
          savedValue=""
          value={values.upload}
          error={refusal.upload}
          onChange={(upload) => change({ upload })}
        />
        <FileFindings
          uploads={uploads}
          url={values.upload}
          version={values.version}
          override={
            <Checkbox
              label="Publish despite these warnings"
              error={refusal.accept_warnings}
              checked={values.accept_warnings}
              onChange={({ target }) => change({ accept_warnings: target.checked })}
            />
          }
        />
        <TextField
          label="Version"
          required
          autoComplete="off"
          hint={current && `The current release is ${current.version}.`}
          error={refusal.version}
          value={values.version}
          onChange={({ target }) => change({ version: target.value })}
        />
        <NotesFields notes={values} problems={refusal} onChange={change} />
        <Checkbox
          label="Tell owners"
          hint="By mail, and in your Discord channel if you have connected one."
          checked={values.notify}
          onChange={({ target }) => change({ notify: target.checked })}
        />
      </div>
      {refusal.form && <Alert tone="danger">{refusal.form}</Alert>}
    </ConfirmDialog>
  );
}
