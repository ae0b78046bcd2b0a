import type { ReactElement } from 'react';
import { FormSection } from '../kit/form-section.tsx';
import { PageHeader } from '../kit/page-header.tsx';
import { FindOwner } from './find-owner.tsx';
import { ServerLimitSettings } from './server-limits.tsx';
import { UpdateCheckSnippet } from './update-check-snippet.tsx';

export function LicencesScreen(): ReactElement {
  return (
    <>
      <PageHeader title="Licences" description="Every buyer has a key for each script they own." />
      <FormSection
        title="Find an Owner"
        description="For a key in a support request, or one that has leaked."
      >
        <FindOwner />
      </FormSection>
      <FormSection
        title="Server Limit"
        description="How many addresses may validate one key. One that is unseen for 14 days stops counting."
      >
        <ServerLimitSettings />
      </FormSection>
      <FormSection
        title="Update Check"
        description="Prints one line in a buyer's console when you publish a newer version. It needs no key."
      >
        <UpdateCheckSnippet />
      </FormSection>
    </>
  );
}
