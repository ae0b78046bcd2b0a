import { Check, Download } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ScriptSummary } from '#domain/catalogue/script.ts';
import { Button, type ButtonLook } from '#web/ui/button.tsx';
import { notify } from '#web/ui/notify.ts';
import { useBusy } from '#web/ui/use-busy.ts';
import { addToCart, useCart } from '../cart/cart-store.ts';

function download(id: string): Promise<void> {
  return import('../orders/download.ts').then(
    ({ downloadScript }) => downloadScript(id),
    () => notify('error', 'Download failed: Failed to download script'),
  );
}

/** It stays one button when its label changes, so that it keeps the keyboard's focus. */
export function CartButton({
  script,
  ...look
}: ButtonLook & { script: ScriptSummary }): ReactElement {
  const inCart = useCart().some(({ id }) => id === script.id);
  return (
    <Button variant="secondary" onClick={() => addToCart(script)} {...look}>
      {inCart && <Check className="text-success" />}
      {inCart ? 'In Cart' : 'Add to Cart'}
    </Button>
  );
}

export function DownloadButton({ id, ...look }: ButtonLook & { id: string }): ReactElement {
  const [busy, run] = useBusy();
  return (
    <Button busy={busy} onClick={() => run(download(id))} {...look}>
      {!busy && <Download />}
      Download
    </Button>
  );
}
