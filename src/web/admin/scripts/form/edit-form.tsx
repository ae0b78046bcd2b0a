import { type ReactElement, useState } from 'react';
import type { AdminScript } from '#domain/catalogue/script.ts';
import { failedWith, messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button } from '#web/ui/button.tsx';
import { Tabs } from '#web/ui/tabs.tsx';
import { ScriptFormFrame } from './script-form-frame.tsx';
import { ScriptStats } from './script-stats.tsx';
import type { FieldName } from './script-values.ts';
import { type SectionName, Sections } from './sections.tsx';
import { StaleEditAlert } from './stale-edit-alert.tsx';
import { useReturnToList } from './use-return-to-list.ts';
import { type ScriptForm, useScriptForm } from './use-script-form.ts';

const REDIRECT_DELAY_MS = 1500;
const FIRST_TAB = 'basics';

interface EditTab {
  id: string;
  label: string;
  sections: SectionName[];
  /** The fields whose problems open this tab. The first tab takes the rest. */
  fields: FieldName[];
}

const TABS: EditTab[] = [
  { id: FIRST_TAB, label: 'Basic Info', sections: ['basics'], fields: [] },
  {
    id: 'pricing',
    label: 'Pricing',
    sections: ['pricing'],
    fields: ['price', 'sale_price', 'sale_start_date', 'sale_end_date'],
  },
  {
    id: 'description',
    label: 'Description',
    sections: ['description'],
    fields: ['full_description', 'installation_guide'],
  },
  { id: 'categories', label: 'Categories', sections: ['categories'], fields: ['category_ids'] },
  { id: 'features', label: 'Features', sections: ['features'], fields: ['features'] },
  {
    id: 'requirements',
    label: 'Requirements',
    sections: ['requirements'],
    fields: ['requirements'],
  },
  {
    id: 'media',
    label: 'Media',
    sections: ['files', 'screenshots', 'video'],
    fields: ['thumbnail', 'script', 'needs', 'changelog', 'gallery', 'video_url'],
  },
  { id: 'faq', label: 'FAQ', sections: ['faq'], fields: ['faq'] },
  {
    id: 'compatibility',
    label: 'Compatibility',
    sections: ['compatibility'],
    fields: ['compatibility'],
  },
];

function noticeOf(form: ScriptForm, id: string): ReactElement | null {
  if (form.phase === 'saved') return <Alert tone="success">Script successfully updated!</Alert>;
  if (failedWith(form.failure, 'stale_edit')) {
    return <StaleEditAlert id={id} onLoaded={form.rebase} />;
  }
  if (form.failure === null) return null;
  return <Alert tone="danger">{messageOf(form.failure, 'Failed to update script')}</Alert>;
}

export function EditForm({ script }: { script: AdminScript }): ReactElement {
  const { id } = script;
  const [tab, setTab] = useState(FIRST_TAB);
  const form = useScriptForm({
    script,
    save: (body) => api('PUT /scripts/{id}', { params: { id }, body }),
    reveal: (field) => setTab(TABS.find(({ fields }) => fields.includes(field))?.id ?? FIRST_TAB),
  });
  useReturnToList(form.phase === 'saved', 'Script updated successfully!', REDIRECT_DELAY_MS);
  const isSaving = form.phase === 'saving';

  return (
    <ScriptFormFrame
      form={form}
      label="Script"
      status={isSaving ? 'Saving...' : form.isDirty && 'Unsaved changes'}
      notice={noticeOf(form, id)}
      submitButton={
        <Button type="submit" busy={isSaving}>
          Update Script
        </Button>
      }
    >
      <Tabs
        label="Parts of the script"
        selected={tab}
        onSelect={setTab}
        tabs={[
          ...TABS.map(({ sections, ...entry }) => ({
            ...entry,
            content: <Sections form={form} names={sections} />,
          })),
          { id: 'stats', label: 'Stats', content: <ScriptStats script={form.base ?? script} /> },
        ]}
      />
    </ScriptFormFrame>
  );
}
