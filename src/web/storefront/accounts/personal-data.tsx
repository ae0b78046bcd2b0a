import { Download } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { saveBlob } from '#web/api/save-file.ts';
import { Button } from '#web/ui/button.tsx';
import { notify } from '#web/ui/notify.ts';
import { Panel } from '#web/ui/panel.tsx';
import { DeleteAccount } from './delete-account.tsx';

function ExportButton(): ReactElement {
  const [busy, setBusy] = useState(false);

  async function download(): Promise<void> {
    setBusy(true);
    try {
      const json = JSON.stringify(await api('GET /user/export'), null, 2);
      saveBlob(new Blob([json], { type: 'application/json' }), 'my-data.json');
    } catch (error) {
      notify('error', `Failed to download: ${messageOf(error)}`);
    }
    setBusy(false);
  }

  return (
    <Button variant="secondary" busy={busy} onClick={() => void download()}>
      {!busy && <Download />}
      Download My Data
    </Button>
  );
}

function Row({ text, children }: { text: string; children: ReactNode }): ReactElement {
  return (
    <div className="flex justify-between gap-4 px-5 py-4 max-sm:flex-col sm:items-center">
      <p className="text-sm text-muted">{text}</p>
      {children}
    </div>
  );
}

export function PersonalData(): ReactElement {
  return (
    <Panel title="Your Data" flush>
      <div className="divide-y">
        <Row text="Get a file with everything that the store holds about you.">
          <ExportButton />
        </Row>
        <Row text="Erase your account. Your licences and downloads end with it.">
          <DeleteAccount />
        </Row>
      </div>
    </Panel>
  );
}
