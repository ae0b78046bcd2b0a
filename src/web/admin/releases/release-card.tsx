import { ShieldAlert } from 'lucide-react';
import { type ReactElement, useId, useState } from 'react';
import type { AdminRelease, ReleaseHistory } from '#domain/releases/release.ts';
import type { Needs } from '#domain/resources/needs.ts';
import { frameworkNames, gameNames } from '#domain/resources/platforms.ts';
import type { NoticeProgress } from '#domain/updates/endpoints.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { formatDateTime } from '#web/ui/format-date.ts';
import { Panel } from '#web/ui/panel.tsx';
import { SaveFileButton } from '../kit/save-file-button.tsx';
import { formatSize } from '#web/ui/format-size.ts';
import { downloadScriptFile } from './download-file.ts';
import {
  CorrectDialog,
  MakeCurrentDialog,
  RestoreDialog,
  WithdrawDialog,
} from './release-dialogs.tsx';

const DIALOGS = {
  correct: CorrectDialog,
  withdraw: WithdrawDialog,
  restore: RestoreDialog,
  makeCurrent: MakeCurrentDialog,
};

function describeNeeds(needs: Needs | null): string {
  if (!needs) return 'Not known';
  const parts = [
    needs.games.map((game) => gameNames[game]).join(' or '),
    needs.frameworks.map((framework) => frameworkNames[framework]).join(' or '),
    ...needs.resources,
    ...needs.constraints,
  ];
  return parts.filter(Boolean).join(', ') || 'Nothing';
}

const count = (amount: number): string => amount.toLocaleString('en-US');

function describeNotice({ done, total, skipped, failed, finished }: NoticeProgress): string {
  return [
    `${count(done)} of ${count(total)} sent${finished ? '' : ' so far'}`,
    skipped > 0 && `${count(skipped)} skipped`,
    failed > 0 && `${count(failed)} failed`,
  ]
    .filter(Boolean)
    .join(', ');
}

function ReleaseFacts({ release, notice }: Omit<ReleaseCardProps, 'history'>): ReactElement {
  return (
    <dl className="mt-4 grid grid-cols-[auto_minmax(0,1fr)] items-baseline gap-x-6 gap-y-1.5 border-t pt-4 text-sm wrap-anywhere [&_dt]:text-muted">
      {release.withdrawn_reason && (
        <>
          <dt>Reason</dt>
          <dd>{release.withdrawn_reason}</dd>
        </>
      )}
      <dt>File</dt>
      <dd>
        {release.file_name}, {formatSize(release.file_size)}
        {!release.inspected && ', sold without inspection'}
      </dd>
      <dt>Needs</dt>
      <dd>{describeNeeds(release.needs)}</dd>
      <dt>Downloads</dt>
      <dd className="tabular-nums">{count(release.download_count)}</dd>
      {notice && (
        <>
          <dt>Mail</dt>
          <dd>
            {describeNotice(notice)}
            {notice.last_error && <p className="text-danger">{notice.last_error}</p>}
          </dd>
        </>
      )}
      <dt>SHA-256</dt>
      <dd className="font-mono text-xs">{release.sha256}</dd>
    </dl>
  );
}

interface ReleaseCardProps {
  history: ReleaseHistory;
  release: AdminRelease;
  /** Missing when nobody was to be told. */
  notice: NoticeProgress | undefined;
}

export function ReleaseCard({ history, release, notice }: ReleaseCardProps): ReactElement {
  const titleId = useId();
  const [dialog, setDialog] = useState<keyof typeof DIALOGS | null>(null);
  const Dialog = dialog && DIALOGS[dialog];
  const current = history.releases.find(({ is_current }) => is_current);
  const isEarlier = current !== undefined && release.created_at < current.created_at;

  const opener = (name: keyof typeof DIALOGS, label: string): ReactElement => (
    <Button size="sm" variant="secondary" onClick={() => setDialog(name)}>
      {label}
    </Button>
  );

  return (
    <Panel aria-labelledby={titleId}>
      <div className="flex flex-wrap items-start justify-between gap-3">
        <div className="min-w-0">
          <div className="flex flex-wrap items-center gap-2">
            <h2 id={titleId} className="font-mono text-xl font-semibold wrap-anywhere">
              {release.version}
            </h2>
            {release.is_current && <Badge tone="primary">Current</Badge>}
            {release.withdrawn && <Badge tone="danger">Withdrawn</Badge>}
            {release.is_security_fix && (
              <Badge tone="warning">
                <ShieldAlert />
                Security fix
              </Badge>
            )}
          </div>
          <p className="mt-1 text-sm text-muted">{formatDateTime(release.created_at)}</p>
        </div>
        <div className="flex flex-wrap gap-2">
          <SaveFileButton size="sm" save={() => downloadScriptFile(history.script.id, release.id)}>
            Download
          </SaveFileButton>
          {opener('correct', 'Edit')}
          {!release.is_current &&
            !release.withdrawn &&
            opener('makeCurrent', isEarlier ? 'Roll Back' : 'Make Current')}
          {release.withdrawn ? opener('restore', 'Restore') : opener('withdraw', 'Withdraw')}
        </div>
      </div>
      <p className="mt-4 text-sm wrap-anywhere whitespace-pre-wrap">
        {release.changelog || <span className="text-muted">No changelog.</span>}
      </p>
      <ReleaseFacts release={release} notice={notice} />
      {Dialog && <Dialog history={history} release={release} onClose={() => setDialog(null)} />}
    </Panel>
  );
}
