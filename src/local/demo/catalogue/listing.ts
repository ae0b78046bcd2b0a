export type DemoListing = {
  /** The slug of the name. It also names the script's folder here and the resource in its zip. */
  id: string;
  name: string;
  shortDescription: string;
  /** HTML. */
  fullDescription: string;
  /** HTML. */
  installationGuide: string;
  version: string;
  priceCents: number;
  sale?: { priceCents: number; endsInDays?: number };
  status: 'active' | 'coming_soon' | 'draft';
  featured: boolean;
  /** Category names. */
  categories: string[];
  features: string[];
  requirements: string[];
  compatibility: string[];
  faq: { question: string; answer: string }[];
  publishedDaysAgo: number;
};
