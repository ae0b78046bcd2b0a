import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import type { OrderStatus } from '#domain/orders/order.ts';
import { Spinner } from '#web/ui/spinner.tsx';
import { openOnKey } from '../kit/open-on-key.ts';
import { STATUS_CHOICES } from './order-status.tsx';

interface StatusMenuProps {
  /** The accessible name. */
  label: string;
  status: OrderStatus;
  busy: boolean;
  onChoose: (status: OrderStatus) => void;
}

/** A native select behind a small button, since a badge beside it already shows the value. */
export function StatusMenu({ label, status, busy, onChoose }: StatusMenuProps): ReactElement {
  return (
    <span className="relative inline-flex h-8 items-center gap-1 rounded-lg px-2 text-sm font-medium text-muted outline-link transition-colors hover:bg-raised hover:text-ink has-focus-visible:outline-2">
      <span aria-hidden>Change</span>
      {busy ? <Spinner /> : <ChevronDown className="size-4" />}
      <select
        aria-label={label}
        aria-busy={busy}
        value={status}
        onKeyDown={openOnKey}
        onChange={({ target }) => {
          const choice = STATUS_CHOICES[target.selectedIndex];
          if (choice && !busy) onChoose(choice.value);
        }}
        className="absolute inset-0 w-full cursor-pointer text-ink opacity-0 max-sm:text-base"
      >
        {STATUS_CHOICES.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </select>
    </span>
  );
}
