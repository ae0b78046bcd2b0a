import { parseAmount } from '../money/parse-amount.ts';
import type { FaqEntry } from './script.ts';

/** A script as it would be saved, with prices still as typed. */
export interface ScriptCandidate {
  name: string;
  /** The description's visible text, without markup. */
  descriptionText: string;
  shortDescription: string;
  version: string;
  price: string | number;
  saleActive: boolean;
  salePrice: string | number;
  saleStart: string | null;
  saleEnd: string | null;
  categoryIds: readonly string[];
  features: readonly string[];
  faq: readonly FaqEntry[];
  videoUrl: string;
  lacksThumbnail: boolean;
  lacksFile: boolean;
}

export interface ScriptProblem {
  /** The field's name in the API. */
  field: string;
  message: string;
}

interface Rule extends ScriptProblem {
  isBroken(script: ScriptCandidate): boolean;
}

const isBlank = (value: string): boolean => value.trim() === '';

function isSaleTooDear(script: ScriptCandidate): boolean {
  const price = parseAmount(script.price);
  const salePrice = parseAmount(script.salePrice);
  return (
    script.saleActive && price !== null && price > 0 && salePrice !== null && salePrice >= price
  );
}

function endsBeforeStart({ saleActive, saleStart, saleEnd }: ScriptCandidate): boolean {
  return (
    saleActive &&
    saleStart !== null &&
    saleEnd !== null &&
    Date.parse(saleEnd) <= Date.parse(saleStart)
  );
}

function isWebAddress(value: string): boolean {
  return /^https?:\/\//i.test(value.trim()) && URL.canParse(value.trim());
}

const rules: readonly Rule[] = [
  { field: 'name', message: 'Script name is required', isBroken: (s) => isBlank(s.name) },
  {
    field: 'full_description',
    message: 'Description is required',
    isBroken: (s) => isBlank(s.descriptionText),
  },
  {
    field: 'price',
    message: 'Please enter a valid price',
    isBroken: (s) => parseAmount(s.price) === null,
  },
  {
    field: 'category_ids',
    message: 'Please select at least one category',
    isBroken: (s) => s.categoryIds.length === 0,
  },
  {
    field: 'features',
    message: 'At least one feature is required',
    isBroken: (s) => s.features.every(isBlank),
  },
  { field: 'thumbnail', message: 'Thumbnail image is required', isBroken: (s) => s.lacksThumbnail },
  { field: 'script', message: 'Script file is required', isBroken: (s) => s.lacksFile },
  {
    field: 'sale_price',
    message: 'Please enter a valid sale price',
    isBroken: (s) => s.saleActive && parseAmount(s.salePrice) === null,
  },
  {
    field: 'sale_price',
    message: 'Sale price must be lower than regular price',
    isBroken: isSaleTooDear,
  },
  {
    field: 'faq',
    message: 'FAQ items must have both question and answer',
    isBroken: (s) => s.faq.some((entry) => isBlank(entry.question) !== isBlank(entry.answer)),
  },
  {
    field: 'short_description',
    message: 'Short description is required',
    isBroken: (s) => isBlank(s.shortDescription),
  },
  { field: 'version', message: 'Version is required', isBroken: (s) => isBlank(s.version) },
  {
    field: 'sale_end_date',
    message: 'The sale must end after it starts',
    isBroken: endsBeforeStart,
  },
  {
    field: 'video_url',
    message: 'Video URL must start with https://',
    isBroken: (s) => !isBlank(s.videoUrl) && !isWebAddress(s.videoUrl),
  },
];

/** What stops the script from being saved, in the order in which the seller is told. */
export function scriptProblems(script: ScriptCandidate): ScriptProblem[] {
  return rules
    .filter((rule) => rule.isBroken(script))
    .map(({ field, message }) => ({ field, message }));
}
