import { MailCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { contactInput } from '#domain/contact/form.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { useAuth } from '#web/api/session.ts';
import { useApiForm, usePrefill } from '#web/api/use-api-form.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button } from '#web/ui/button.tsx';
import { TextArea, TextField } from '#web/ui/field.tsx';
import { notify } from '#web/ui/notify.ts';
import { Panel } from '#web/ui/panel.tsx';
import { SubmitButton } from '../accounts/form-parts.tsx';
import { StatusCard } from '../content/status-card.tsx';
import { usePageUrl } from '../content/use-page-url.ts';

function MessageForm({ onSent }: { onSent: (replyTo: string) => void }): ReactElement {
  const { user } = useAuth();
  const { form, field, onSubmit, busy, failure } = useApiForm({
    schema: contactInput,
    fallback: 'Failed to send message. Please try again later.',
    async submit(body) {
      await api('POST /contact', { body }).catch((error: unknown) => {
        notify('error', messageOf(error, 'Failed to send message. Please try again.'));
        throw error;
      });
      notify('success', 'Your message has been sent! We will get back to you soon.');
      onSent(body.email);
    },
  });
  usePrefill(form, 'name', user && `${user.first_name} ${user.last_name}`.trim());
  usePrefill(form, 'email', user?.email);
  usePrefill(form, 'subject', usePageUrl()?.searchParams.get('subject'));

  return (
    <Panel title="Write to us">
      <form method="post" noValidate onSubmit={onSubmit} className="space-y-4">
        {failure && <Alert tone="danger">{failure.message}</Alert>}
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField label="Name" autoComplete="name" {...field('name')} />
          <TextField label="Email" type="email" autoComplete="email" {...field('email')} />
        </div>
        <TextField label="Subject" {...field('subject')} />
        <TextArea
          label="Message"
          rows={8}
          hint="About an order or a fault? Include the order number, your framework and any errors."
          {...field('message')}
        />
        <div hidden>
          <TextField label="Website" autoComplete="off" {...field('website')} />
        </div>
        <SubmitButton busy={busy} className="max-sm:w-full">
          {busy ? 'Sending...' : 'Send Message'}
        </SubmitButton>
      </form>
    </Panel>
  );
}

export function ContactForm(): ReactElement {
  const [replyTo, setReplyTo] = useState<string>();
  if (!replyTo) return <MessageForm onSent={setReplyTo} />;

  return (
    <div className="*:max-w-none sm:*:py-24">
      <StatusCard
        icon={MailCheck}
        tone="success"
        heading="h2"
        title="Message Sent!"
        message={`Thank you. We will answer at ${replyTo}.`}
        actions={
          <Button variant="secondary" onClick={() => setReplyTo(undefined)}>
            Send Another Message
          </Button>
        }
      />
    </div>
  );
}
