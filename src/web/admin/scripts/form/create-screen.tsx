import type { ReactElement } from 'react';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button } from '#web/ui/button.tsx';
import { BackLink } from '../../kit/back-link.tsx';
import { PageHeader } from '../../kit/page-header.tsx';
import { ScriptFormFrame } from './script-form-frame.tsx';
import { type SectionName, Sections } from './sections.tsx';
import { useReturnToList } from './use-return-to-list.ts';
import { useScriptForm } from './use-script-form.ts';

const SECTION_ORDER: SectionName[] = [
  'basics',
  'categoriesAndFiles',
  'description',
  'features',
  'requirements',
  'pricing',
  'faq',
  'video',
  'compatibility',
  'screenshots',
];

export function CreateScreen(): ReactElement {
  const form = useScriptForm({ save: (body) => api('POST /scripts', { body }) });
  useReturnToList(form.phase === 'saved', 'Script created successfully!');
  const isBusy = form.phase !== 'editing';
  const lacksCategory = form.values.category_ids.length === 0;

  return (
    <>
      <PageHeader
        title="Create New Script"
        back={<BackLink to="/admin/scripts">Back to Scripts</BackLink>}
      />
      <ScriptFormFrame
        form={form}
        label="New script"
        status={lacksCategory && 'Choose a category to create the script.'}
        notice={
          form.failure !== null && (
            <Alert tone="danger">
              {messageOf(form.failure, 'Failed to create script. Please try again.')}
            </Alert>
          )
        }
        submitButton={
          <Button type="submit" busy={isBusy} disabled={lacksCategory}>
            {isBusy ? 'Creating...' : 'Create Script'}
          </Button>
        }
      >
        <Sections form={form} names={SECTION_ORDER} />
      </ScriptFormFrame>
    </>
  );
}
