import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Button } from '#web/ui/button.tsx';
import { usePageUrl } from '../content/use-page-url.ts';

interface FormCardProps {
  title: string;
  intro: ReactNode;
  onSubmit: ComponentProps<'form'>['onSubmit'];
  /** A line at the foot of the card, leading to a related page. */
  footer?: ReactNode;
  /** Goes under the card. */
  aside?: ReactNode;
  children: ReactNode;
}

export function FormCard(props: FormCardProps): ReactElement {
  const { title, intro, onSubmit, footer, aside, children } = props;
  return (
    <div className="mx-auto w-full max-w-md space-y-4">
      <section className="rounded-xl border bg-surface">
        <div className="p-5 sm:p-8">
          <h1 className="text-2xl font-semibold tracking-tight">{title}</h1>
          <p className="mt-2 text-sm wrap-anywhere text-muted">{intro}</p>
          <form method="post" noValidate onSubmit={onSubmit} className="mt-6 space-y-4">
            {children}
          </form>
        </div>
        {footer && <p className="border-t px-5 py-4 text-center text-sm text-muted">{footer}</p>}
      </section>
      {aside}
    </div>
  );
}

/** Disabled until the island is live, or the browser would send the form itself. */
export function SubmitButton(props: ComponentProps<typeof Button>): ReactElement {
  const isLive = usePageUrl() !== null;
  return <Button type="submit" disabled={!isLive} {...props} />;
}

export function HelpBox({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="space-y-2 rounded-xl border p-5 text-left text-sm leading-6 text-muted sm:px-8 [&_ul]:list-disc [&_ul]:pl-5">
      <h2 className="font-semibold text-ink">{title}</h2>
      {children}
    </section>
  );
}

/** The store's address when it publishes one, and otherwise its contact form. */
export function SupportLink({ email }: { email: string | null }): ReactElement {
  return (
    <a href={email ? `mailto:${email}` : '/contact'} className="wrap-anywhere inline-link">
      {email ?? 'our contact form'}
    </a>
  );
}
