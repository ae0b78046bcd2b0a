import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Release } from '#domain/releases/release.ts';
import type { OwnedReleases } from '#domain/updates/standing.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button, type ButtonLook } from '#web/ui/button.tsx';
import { formatSize } from '#web/ui/format-size.ts';
import { Panel } from '#web/ui/panel.tsx';
import { useBusy } from '#web/ui/use-busy.ts';
import { downloadRelease } from '../orders/download.ts';
import { ReleaseHeading } from './release-heading.tsx';

interface DownloadProps extends ButtonLook {
  scriptId: string;
  release: Pick<Release, 'id' | 'version'>;
  onDownloaded: () => void;
}

export function DownloadRelease(props: DownloadProps): ReactElement {
  const { scriptId, release, onDownloaded, ...look } = props;
  const [busy, run] = useBusy();
  const download = () => run(downloadRelease(scriptId, release.id).then(onDownloaded));
  return (
    <Button busy={busy} onClick={download} {...look}>
      {!busy && <Download />}
      <span>
        Download <span className="font-mono">v{release.version}</span>
      </span>
    </Button>
  );
}

export function ReleaseList(props: {
  script: OwnedReleases;
  onDownloaded: () => void;
}): ReactElement {
  const { script, onDownloaded } = props;
  return (
    <Panel title="All Releases" aria-label="All Releases" flush>
      <ul className="divide-y">
        {script.releases.map((release) => (
          <li key={release.id} className="space-y-3 px-5 py-4">
            <ReleaseHeading release={release}>
              {release.is_current && <Badge tone="primary">Current</Badge>}
            </ReleaseHeading>
            {!release.withdrawn && (
              <>
                <p className="text-xs text-muted">
                  {formatSize(release.file_size)} · SHA-256
                  <code className="mt-1 block font-mono break-all select-all">
                    {release.sha256}
                  </code>
                </p>
                <DownloadRelease
                  scriptId={script.id}
                  release={release}
                  onDownloaded={onDownloaded}
                  variant="secondary"
                  size="sm"
                />
              </>
            )}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
