import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Currency } from '#domain/money/money.ts';
import type { AdminPurchase } from '#domain/orders/admin-order.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { saveFile } from '#web/api/save-file.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button } from '#web/ui/button.tsx';
import { formatDateTime } from '#web/ui/format-date.ts';
import { useWrite } from '../../kit/use-write.ts';
import { formatAmount } from '../../kit/format-figures.ts';
import { disputeDeadline, inWords, METHOD_NAMES } from '../labels.ts';
import { CasePanel } from './case-panel.tsx';

const TONES = { open: 'danger', won: 'success', lost: 'neutral', settled: 'info' } as const;

type Dispute = AdminPurchase['disputes'][number];

interface DisputePanelProps {
  dispute: Dispute;
  currency: Currency;
  now: number;
}

function NextStep({ dispute }: { dispute: Dispute }): ReactElement {
  if (dispute.evidence_staged_at) {
    return (
      <Alert tone="warning" title="You must still submit the evidence in your Stripe dashboard">
        It was staged there on {formatDateTime(dispute.evidence_staged_at)}. The bank sees nothing
        until you submit it.
      </Alert>
    );
  }
  return (
    <p className="text-muted">
      The evidence pack is a PDF of the accepted terms, the consent, the receipt and each download.{' '}
      {dispute.provider === 'stripe'
        ? 'Saving it also stages it at Stripe, where you must still submit it.'
        : "Upload it with your answer in PayPal's Resolution Center."}
    </p>
  );
}

export function DisputePanel({ dispute, currency, now }: DisputePanelProps): ReactElement {
  const { id, status, provider } = dispute;
  const pack = useWrite(async () => {
    await saveFile('GET /admin/disputes/{id}/evidence', { params: { id } });
    if (status === 'open' && provider === 'stripe') {
      await api('POST /admin/disputes/{id}/evidence', { params: { id } });
    }
  });

  return (
    <CasePanel
      title="Dispute"
      status={status}
      tone={TONES[status]}
      facts={[
        formatAmount(dispute.amount, currency),
        inWords(dispute.reason),
        `${METHOD_NAMES[provider]} ${dispute.provider_ref}`,
      ]}
      actions={
        <Button
          variant={status === 'open' ? 'primary' : 'secondary'}
          busy={pack.isPending}
          onClick={() => pack.mutate()}
        >
          {!pack.isPending && <Download />}
          Save Evidence Pack
        </Button>
      }
    >
      {status === 'open' && (
        <>
          <p>
            <strong className="font-semibold">{disputeDeadline(dispute.due_at, now)}.</strong> The
            buyer's licences are suspended until it is decided.
          </p>
          <NextStep dispute={dispute} />
        </>
      )}
      {pack.error && (
        <Alert tone="danger" title="The evidence was not handed over">
          {messageOf(pack.error)}
        </Alert>
      )}
    </CasePanel>
  );
}
