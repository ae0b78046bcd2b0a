import type { ReactElement, ReactNode } from 'react';
import { findingsFor } from '#domain/releases/findings.ts';
import type { Finding, Inspection } from '#domain/resources/inspection.ts';
import { Alert } from '#web/ui/alert.tsx';
import { RetryAlert } from '#web/ui/retry-alert.tsx';
import { Spinner } from '#web/ui/spinner.tsx';
import type { InspectedUploads } from './use-inspected-uploads.ts';

const NAMED_RESOURCES = 8;

function Messages({ findings }: { findings: Finding[] }): ReactElement {
  return (
    <ul className="list-disc space-y-1 pl-4 wrap-anywhere">
      {findings.map(({ message }, index) => (
        <li key={index}>{message}</li>
      ))}
    </ul>
  );
}

function titleOf({ inspected, resources }: Inspection): string {
  if (!inspected) return 'Sold without inspection';
  const names = resources
    .slice(0, NAMED_RESOURCES)
    .map(({ name, version }) => (version ? `${name} ${version}` : name));
  const others = resources.length - names.length;
  return `Found ${names.join(', ')}${others > 0 ? ` and ${others} more` : ''}`;
}

interface FileFindingsProps {
  uploads: InspectedUploads;
  url: string;
  /** As typed, to compare with the manifest's. */
  version: string;
  /** Goes under the warnings, if there are any. */
  override: ReactNode;
}

/** What the store found in a script file that has just been uploaded. */
export function FileFindings(props: FileFindingsProps): ReactElement | null {
  const { uploads, url, version, override } = props;
  if (uploads.get(url)?.state !== 'sent') return null;

  const { report, error } = uploads.readingOf(url) ?? {};
  if (error) return <RetryAlert onRetry={() => uploads.retry(url)}>{error}</RetryAlert>;
  if (!report) {
    return (
      <p role="status" className="flex items-center gap-2 text-sm text-muted">
        <Spinner />
        Reading the file...
      </p>
    );
  }

  const findings = findingsFor(report.inspection, version.trim());
  const ofLevel = (level: Finding['level']): Finding[] => findings.filter((f) => f.level === level);
  const [errors, warnings, notes] = [ofLevel('error'), ofLevel('warning'), ofLevel('info')];
  if (errors.length > 0) {
    return (
      <Alert tone="danger" title="This file cannot be sold">
        <Messages findings={errors} />
      </Alert>
    );
  }

  const isClean = report.inspection.inspected && warnings.length === 0;
  return (
    <div className="space-y-3">
      <Alert tone={isClean ? 'success' : 'info'} title={titleOf(report.inspection)}>
        {notes.length > 0 ? <Messages findings={notes} /> : isClean && 'Every check passed.'}
      </Alert>
      {warnings.length > 0 && (
        <Alert
          tone="warning"
          title={warnings.length === 1 ? '1 warning' : `${warnings.length} warnings`}
          action={override}
        >
          <Messages findings={warnings} />
        </Alert>
      )}
    </div>
  );
}
