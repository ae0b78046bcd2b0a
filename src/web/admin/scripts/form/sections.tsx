import type { ReactElement } from 'react';
import { FormSection } from '../../kit/form-section.tsx';
import { BasicFields } from '../fields/basic-fields.tsx';
import { CategoryField } from '../fields/category-field.tsx';
import { DescriptionFields } from '../fields/description-fields.tsx';
import { FaqField } from '../fields/faq-field.tsx';
import { FileFields } from '../fields/file-fields.tsx';
import { PricingFields } from '../fields/pricing-fields.tsx';
import { ScreenshotsField } from '../fields/screenshots-field.tsx';
import { TextListField } from '../fields/text-list-field.tsx';
import { VideoField } from '../fields/video-field.tsx';
import type { ScriptForm } from './use-script-form.ts';

interface Section {
  title: string;
  description: string;
  fields: (form: ScriptForm) => ReactElement;
}

/** The create form stacks these, and the edit form spreads them over tabs. */
const SECTIONS = {
  basics: {
    title: 'Basic Information',
    description: 'What shoppers see on the script’s card.',
    fields: (form) => <BasicFields form={form} />,
  },
  categoriesAndFiles: {
    title: 'Categories & Files',
    description: 'Where the script is listed, its picture, and the file that buyers download.',
    fields: (form) => (
      <>
        <CategoryField {...form.field('category_ids')} />
        <FileFields form={form} />
      </>
    ),
  },
  categories: {
    title: 'Categories',
    description: 'Where the script is listed.',
    fields: (form) => <CategoryField {...form.field('category_ids')} />,
  },
  files: {
    title: 'Files',
    description: 'A new script file becomes the download for everyone who owns the script.',
    fields: (form) => <FileFields form={form} />,
  },
  description: {
    title: 'Full Description (HTML)',
    description: 'The main text of the script’s page, and how to install it.',
    fields: (form) => <DescriptionFields form={form} />,
  },
  features: {
    title: 'Features',
    description: 'What the script does, one point to a line. At least one is needed.',
    fields: (form) => (
      <TextListField
        label="Features"
        entryName="Feature"
        example="Store and retrieve owned vehicles"
        {...form.field('features')}
      />
    ),
  },
  requirements: {
    title: 'Requirements',
    description: 'What must already be on the buyer’s server.',
    fields: (form) => (
      <TextListField
        label="Requirements"
        entryName="Requirement"
        example="oxmysql"
        {...form.field('requirements')}
      />
    ),
  },
  pricing: {
    title: 'Pricing',
    description: 'A sale with dates starts and ends by itself.',
    fields: (form) => <PricingFields form={form} />,
  },
  faq: {
    title: 'FAQ',
    description: 'Answer what buyers would otherwise write to ask.',
    fields: (form) => <FaqField {...form.field('faq')} />,
  },
  video: {
    title: 'Video Preview',
    description: 'Plays on the script’s page when a shopper asks for it.',
    fields: (form) => <VideoField {...form.field('video_url')} />,
  },
  compatibility: {
    title: 'Compatibility',
    description: 'The platforms and frameworks that the script works with.',
    fields: (form) => (
      <TextListField
        label="Compatibility"
        entryName="Compatibility Item"
        example="QBCore"
        {...form.field('compatibility')}
      />
    ),
  },
  screenshots: {
    title: 'Additional Screenshots',
    description: 'Shown after the thumbnail, in this order.',
    fields: (form) => <ScreenshotsField uploads={form.uploads} {...form.field('gallery')} />,
  },
} satisfies Record<string, Section>;

export type SectionName = keyof typeof SECTIONS;

interface SectionsProps {
  form: ScriptForm;
  names: readonly SectionName[];
}

export function Sections({ form, names }: SectionsProps): ReactElement {
  return (
    <div>
      {names.map((name) => {
        const { title, description, fields } = SECTIONS[name];
        return (
          <FormSection key={name} title={title} description={description}>
            {fields(form)}
          </FormSection>
        );
      })}
    </div>
  );
}
