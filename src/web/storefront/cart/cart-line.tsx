import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { LineProblem } from '#domain/cart/lines.ts';
import { type Currency, formatPrice } from '#domain/money/money.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button } from '#web/ui/button.tsx';
import { classNames } from '#web/ui/class-names.ts';
import { Picture } from '#web/ui/picture.tsx';
import { blurbOf, scriptPath } from '../catalogue/catalogue.ts';
import { DownloadButton } from '../catalogue/script-buttons.tsx';
import type { ReviewedLine } from './cart-review.ts';

const PROBLEMS: Record<LineProblem, string> = {
  withdrawn: 'This script is no longer available. Remove it to check out.',
  coming_soon: 'This script has not been released yet. Remove it to check out.',
  owned: 'You already own this script. Remove it to check out.',
};

interface CartLineProps {
  line: ReviewedLine;
  currency: Currency;
  onRemove: () => void;
}

export function CartLine({ line, currency, onRemove }: CartLineProps): ReactElement {
  const { item, name, cents, bundleName, formerCents, problem } = line;
  return (
    <li className="grid grid-cols-[6rem_minmax(0,1fr)] gap-x-4 gap-y-3 p-4 sm:grid-cols-[10rem_minmax(0,1fr)_auto] sm:gap-x-5 sm:p-5">
      <Picture
        src={item.image_url}
        alt=""
        sizes="160px"
        className="w-full self-start rounded-lg border"
      />
      <div>
        <h2 className="font-semibold">
          <a href={scriptPath(item)} className="hover:underline">
            {name}
          </a>
        </h2>
        <p className="mt-1 line-clamp-2 text-sm text-muted">{blurbOf(item)}</p>
        {bundleName !== null && (
          <p className="mt-2 text-sm text-success">Part of the bundle {bundleName}</p>
        )}
      </div>
      <div className="flex items-center justify-between max-sm:col-start-2 sm:flex-col sm:items-end">
        <p
          className={classNames('font-semibold tabular-nums', problem && 'text-muted line-through')}
        >
          {formatPrice(cents, currency)}
        </p>
        <Button
          variant="ghost"
          size="sm"
          aria-label={`Remove ${name}`}
          className="-mr-3"
          onClick={onRemove}
        >
          <Trash2 />
          Remove
        </Button>
      </div>
      {problem && (
        <Alert
          tone="warning"
          className="col-span-full"
          action={
            problem === 'owned' && <DownloadButton id={item.id} variant="secondary" size="sm" />
          }
        >
          {PROBLEMS[problem]}
        </Alert>
      )}
      {formerCents !== null && (
        <Alert tone={cents > formerCents ? 'warning' : 'success'} className="col-span-full">
          The price has changed from {formatPrice(formerCents, currency)} to{' '}
          {formatPrice(cents, currency)} since you added this script.
        </Alert>
      )}
    </li>
  );
}
