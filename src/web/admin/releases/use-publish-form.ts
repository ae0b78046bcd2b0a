import { useState } from 'react';
import { carryNeedsOver } from '#domain/releases/carry-needs-over.ts';
import { findingsFor, hasErrors, hasWarnings } from '#domain/releases/findings.ts';
import type { ReleaseInput } from '#domain/releases/release-input.ts';
import type { ReleaseHistory, UploadReport } from '#domain/releases/release.ts';
import { api } from '#web/api/client.ts';
import { toastSuccess } from '../kit/toast.ts';
import { useWrite } from '../kit/use-write.ts';
import { needsValuesOf, toNeeds } from './needs-values.ts';
import type { Notes } from './notes-fields.tsx';
import { type Refusal, refusalFrom } from './refusal.ts';
import { type InspectedUploads, useInspectedUploads } from './use-inspected-uploads.ts';

interface PublishValues extends Notes {
  /** The object URL of the chosen file. */
  upload: string;
  version: string;
  notify: boolean;
  accept_warnings: boolean;
}

interface PublishForm {
  values: PublishValues;
  uploads: InspectedUploads;
  refusal: Refusal;
  isBusy: boolean;
  change: (change: Partial<PublishValues>) => void;
  submit: () => Promise<void>;
}

/** The form before anything is typed: what the file suggests, and else what the script has now. */
function suggestedValues({ releases }: ReleaseHistory, report?: UploadReport): PublishValues {
  const latest = releases.find(({ is_current }) => is_current) ?? releases[0];
  return {
    upload: '',
    version: report?.version ?? '',
    changelog: '',
    needs: needsValuesOf(carryNeedsOver(latest?.needs ?? null, report?.needs ?? null)),
    is_security_fix: false,
    notify: true,
    accept_warnings: false,
  };
}

function objectionTo(values: PublishValues, report?: UploadReport): Refusal | null {
  if (values.upload === '') return { upload: 'Choose the file to release' };
  const version = values.version.trim();
  const findings = report && findingsFor(report.inspection, version);
  if (!findings || hasErrors(findings)) return { upload: 'This file cannot be published' };
  if (version === '') return { version: 'Version is required' };
  if (hasWarnings(findings) && !values.accept_warnings) {
    return { accept_warnings: 'Upload a corrected file, or tick this box' };
  }
  return null;
}

export function usePublishForm(history: ReleaseHistory, onPublished: () => void): PublishForm {
  const uploads = useInspectedUploads();
  const [typed, setTyped] = useState<Partial<PublishValues>>({});
  const [refusal, setRefusal] = useState<Refusal>({});
  const [isBusy, setIsBusy] = useState(false);
  const url = typed.upload ?? '';
  const publish = useWrite((body: ReleaseInput) =>
    api('POST /admin/scripts/{id}/releases', { params: { id: history.script.id }, body }),
  );

  async function send(): Promise<Refusal> {
    const report = (await uploads.finishReading(url))?.report;
    const values = { ...suggestedValues(history, report), ...typed };
    const objection = objectionTo(values, report);
    if (objection) return objection;

    const upload = (await uploads.arrivalOf(url)) ?? '';
    const { version } = await publish.mutateAsync({
      ...values,
      upload,
      needs: toNeeds(values.needs),
    });
    toastSuccess(`Version ${version} published`);
    onPublished();
    return {};
  }

  return {
    values: { ...suggestedValues(history, uploads.readingOf(url)?.report), ...typed },
    uploads,
    refusal,
    isBusy,
    change(change) {
      // Warnings are accepted for one file, not for the next.
      const reset = change.upload !== undefined && { accept_warnings: false };
      setTyped((current) => ({ ...current, ...reset, ...change }));
      setRefusal({});
    },
    async submit() {
      if (isBusy) return;
      setIsBusy(true);
      setRefusal({});
      setRefusal(await send().catch((error: unknown) => refusalFrom(error, 'Failed to publish')));
      setIsBusy(false);
    },
  };
}
