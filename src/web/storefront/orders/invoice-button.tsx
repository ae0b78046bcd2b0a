import { FileText } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Purchase } from '#domain/orders/order.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { saveFile } from '#web/api/save-file.ts';
import { Button, type ButtonLook } from '#web/ui/button.tsx';
import { notify } from '#web/ui/notify.ts';
import { useBusy } from '#web/ui/use-busy.ts';

type Invoice = Purchase['invoices'][number];

const KIND_NAMES: Record<Invoice['kind'], string> = {
  invoice: 'Invoice',
  credit_note: 'Credit Note',
};

async function download({ id }: Invoice): Promise<void> {
  try {
    await saveFile('GET /invoices/{id}', { params: { id } });
  } catch (error) {
    notify('error', `Failed to download: ${messageOf(error)}`);
  }
}

export function InvoiceButton({
  invoice,
  ...look
}: ButtonLook & { invoice: Invoice }): ReactElement {
  const [busy, run] = useBusy();
  return (
    <Button {...look} busy={busy} onClick={() => run(download(invoice))}>
      {!busy && <FileText />}
      <span className="sr-only">Download </span>
      {KIND_NAMES[invoice.kind]} <span className="font-mono text-xs">{invoice.number}</span>
    </Button>
  );
}
