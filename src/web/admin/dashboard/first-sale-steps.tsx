import { useQuery } from '@tanstack/react-query';
import { Link, linkOptions } from '@tanstack/react-router';
import { Circle, CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { api } from '#web/api/client.ts';
import { buttonClass } from '#web/ui/button.tsx';
import { Panel } from '#web/ui/panel.tsx';
import { useStoreProfile } from '../kit/store-profile.ts';

export function FirstSaleSteps({ hasScript }: { hasScript: boolean }): ReactElement | null {
  const store = useStoreProfile();
  const settings = useQuery({ queryKey: ['settings'], queryFn: () => api('GET /admin/settings') });
  if (settings.isPending) return null;

  const steps = [
    {
      title: 'Put a script on sale',
      reason: 'Upload its file and pictures, and set its status to Active.',
      isDone: hasScript,
      link: linkOptions({ to: '/admin/scripts/new' }),
    },
    {
      title: 'Add a way to pay',
      reason: 'Connect Stripe for cards, PayPal, or both.',
      isDone: store.payment_methods.card || store.payment_methods.paypal,
      link: linkOptions({ to: '/admin/settings', search: { tab: 'payment' } }),
    },
    {
      title: 'Set up email',
      reason: 'Buyers need it to verify their address and to get receipts.',
      isDone: Boolean(settings.data?.values.smtp_host),
      link: linkOptions({ to: '/admin/settings', search: { tab: 'email' } }),
    },
    {
      title: 'Give a contact address',
      reason: 'It is where buyers write for help.',
      isDone: store.contact_email !== null,
      link: linkOptions({ to: '/admin/settings' }),
    },
  ];
  const left = steps.filter(({ isDone }) => !isDone).length;
  if (left === 0) return null;

  return (
    <Panel
      flush
      title="Before your first sale"
      aria-label="Before your first sale"
      description={`${steps.length - left} of ${steps.length} steps done`}
      className="mb-6"
    >
      <ol className="divide-y">
        {steps.map(({ title, reason, isDone, link }) => (
          <li key={title} className="flex items-center gap-3 px-5 py-3">
            {isDone ? (
              <CircleCheck className="size-4 shrink-0 text-success" />
            ) : (
              <Circle className="size-4 shrink-0 text-muted" />
            )}
            <div className="flex-1">
              <p className="text-sm font-medium">{title}</p>
              <p className="mt-0.5 text-xs text-muted">{reason}</p>
            </div>
            {isDone ? (
              <span className="text-sm text-muted">Done</span>
            ) : (
              <Link
                {...link}
                aria-label={`Start: ${title}`}
                className={buttonClass({ variant: 'secondary', size: 'sm' })}
              >
                Start
              </Link>
            )}
          </li>
        ))}
      </ol>
    </Panel>
  );
}
