import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { IntegrationName } from '#domain/settings/endpoints.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button } from '#web/ui/button.tsx';
import type { SettingsForm } from '../use-settings-form.ts';

/** The fields that each test depends on. */
const FIELDS: Record<IntegrationName, RegExp> = {
  stripe: /stripe_(?!enabled)/,
  paypal: /paypal_(?!enabled)/,
  mail: /smtp_|mail_from/,
  licensing: /licensing_(?!enabled)/,
  chat: /chat_/,
  release_chat: /release_webhook/,
};

interface TestButtonProps {
  form: SettingsForm;
  service: IntegrationName;
  label: string;
  /** What the test does. */
  children: string;
}

export function TestButton({ form, service, label, children }: TestButtonProps): ReactElement {
  const isEdited = Object.keys(form.draft).some((name) => FIELDS[service].test(name));
  return (
    // An edit starts afresh, since the last result was about other settings.
    <Test key={String(isEdited)} service={service} label={label} disabled={isEdited}>
      {isEdited ? 'Save your changes first: the test uses the saved settings.' : children}
    </Test>
  );
}

function Test(props: Omit<TestButtonProps, 'form'> & { disabled: boolean }): ReactElement {
  const { service, label, disabled, children } = props;
  const test = useMutation({
    mutationFn: () => api('POST /admin/settings/test', { body: { service } }),
  });
  const result = test.error ? { ok: false, detail: messageOf(test.error) } : test.data;

  return (
    <div className="space-y-4 border-t pt-5">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <Button
          variant="secondary"
          size="sm"
          busy={test.isPending}
          disabled={disabled}
          onClick={() => test.mutate()}
        >
          {label}
        </Button>
        <p className="min-w-48 flex-1 text-xs text-muted">{children}</p>
      </div>
      {result && (
        <Alert tone={result.ok ? 'success' : 'danger'} className="wrap-anywhere">
          {result.detail}
        </Alert>
      )}
    </div>
  );
}
