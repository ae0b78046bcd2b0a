import { useNavigate, useSearch } from '@tanstack/react-router';
import { type ReactElement, type SubmitEvent, useEffect, useEffectEvent, useState } from 'react';
import type { SettingsView } from '#domain/settings/endpoints.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button } from '#web/ui/button.tsx';
import { Tabs } from '#web/ui/tabs.tsx';
import { FormFooter } from '../kit/form-footer.tsx';
import { UnsavedChangesGuard } from '../kit/unsaved-changes-guard.tsx';
import { EmailTab } from './email-tab.tsx';
import { GeneralTab } from './general-tab.tsx';
import { IntegrationTab } from './integration-tab.tsx';
import { PaymentTab } from './payment-tab.tsx';
import { SETTINGS_TABS, type SettingsTab, tabOf } from './tabs.ts';
import { fieldId, FORM_ID, useSettingsForm } from './use-settings-form.ts';

const BANNER_MS = 3000;

const CONTENTS = {
  general: GeneralTab,
  payment: PaymentTab,
  email: EmailTab,
  integration: IntegrationTab,
};

export function SettingsEditor({ saved }: { saved: SettingsView }): ReactElement {
  const form = useSettingsForm(saved);
  const { tab = 'general' } = useSearch({ from: '/admin/settings' });
  const navigate = useNavigate({ from: '/admin/settings' });
  const [outcome, setOutcome] = useState<{ worked: boolean } | null>(null);
  const faulty = Object.keys(form.errors).filter((name) => form.errors[name]);

  // Every tab keeps what was typed, so a move between them needs no warning.
  const select = (next: SettingsTab) =>
    navigate({
      search: { tab: next === 'general' ? undefined : next },
      replace: true,
      ignoreBlocker: true,
    });

  const showFirstFault = useEffectEvent(async () => {
    const [first] = faulty;
    if (!first) return;
    await select(tabOf(first));
    requestAnimationFrame(() => document.getElementById(fieldId(first))?.focus());
  });

  useEffect(() => {
    if (!outcome) return;
    if (!outcome.worked) void showFirstFault();
    const timer = setTimeout(() => setOutcome(null), BANNER_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (form.isSaving) return;
    setOutcome(null);
    void form.save().then((worked) => setOutcome({ worked }));
  }

  const faultyTabs = SETTINGS_TABS.filter(({ value }) => faulty.map(tabOf).includes(value));
  const status =
    faultyTabs.length > 0
      ? `Nothing was saved. Check ${faultyTabs.map(({ label }) => label).join(' and ')}.`
      : form.isDirty && 'You have unsaved changes';

  return (
    <>
      <Tabs
        label="Settings"
        tabs={SETTINGS_TABS.map(({ value, label }) => {
          const Content = CONTENTS[value];
          return { id: value, label, content: <Content form={form} /> };
        })}
        selected={tab}
        onSelect={(next) => void select(next)}
      />
      <FormFooter
        status={status}
        notice={
          form.failure ? (
            <Alert tone="danger">{form.failure}</Alert>
          ) : (
            outcome?.worked && <Alert tone="success">Settings successfully updated!</Alert>
          )
        }
      >
        <form
          id={FORM_ID}
          aria-label="Settings"
          noValidate
          onSubmit={submit}
          className="flex gap-2"
        >
          <Button variant="secondary" onClick={form.reset}>
            Reset
          </Button>
          <Button type="submit" busy={form.isSaving}>
            Save Settings
          </Button>
        </form>
      </FormFooter>
      <UnsavedChangesGuard when={form.isDirty} />
    </>
  );
}
