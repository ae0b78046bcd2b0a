import type { MarkdownInstance } from 'astro';
import { priceInWords } from '#domain/adaptations/price-in-words.ts';
import type { Storefront } from '#domain/catalogue/snapshot.ts';
import { formatMoney, MINIMUM_ORDER_CENTS } from '#domain/money/money.ts';
import { withoutAdaptationOffer } from './without-offer.ts';

export type TextName = 'about' | 'contact' | 'faq' | 'privacy' | 'refund-policy' | 'terms';

export interface Section {
  /** The heading's anchor. */
  id: string;
  headingHtml: string;
  /** What comes before the first subsection. */
  html: string;
  subsections: Section[];
}

export interface StoreText extends Pick<Section, 'html'> {
  title: string;
  description: string;
  sections: Section[];
}

const files = import.meta.glob<MarkdownInstance<{ title: string; description: string }>>(
  '../../../content/*.md',
  { eager: true },
);

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function link(href: string, label: string): string {
  return `<a href="${escapeHtml(href)}">${escapeHtml(label)}</a>`;
}

/** What each `{{placeholder}}` stands for, as plain text and as HTML. */
function placeholders({
  store,
  adaptationPrice,
}: Storefront): Record<'text' | 'html', Record<string, string>> {
  const { name, currency, contact_email: email, social_links: social } = store;
  const text = {
    store_name: name,
    currency,
    minimum_order: `${formatMoney(MINIMUM_ORDER_CENTS, currency)} ${currency}`,
    ...(adaptationPrice !== null && { adaptation_price: priceInWords(adaptationPrice, currency) }),
  };
  const contact = [link('/contact', 'the contact form'), email && link(`mailto:${email}`, email)];
  const chat = social.discord && link(social.discord, 'our Discord community');
  const anyOf = (options: (string | null | undefined)[]) =>
    new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
      options.flatMap((option) => option || []),
    );

  return {
    text,
    html: {
      ...Object.fromEntries(Object.entries(text).map(([key, value]) => [key, escapeHtml(value)])),
      contact: anyOf(contact),
      support_channels: anyOf([chat, ...contact]),
    },
  };
}

/** Cuts the HTML before each heading of one level. */
function outline(html: string, level: 2 | 3): Pick<Section, 'html' | 'subsections'> {
  const heading = new RegExp(`<h${level} id="([^"]*)">(.*?)</h${level}>`, 's');
  const [lead = '', ...parts] = html.split(heading);
  const subsections: Section[] = [];
  while (parts.length > 0) {
    const [id = '', headingHtml = '', body = ''] = parts.splice(0, 3);
    const content = level === 2 ? outline(body, 3) : { html: body, subsections: [] };
    subsections.push({ id, headingHtml, ...content });
  }
  return { html: lead.trim(), subsections };
}

/** One of the Markdown files in src/content, with the store's details filled in. */
export async function loadStoreText(name: TextName, storefront: Storefront): Promise<StoreText> {
  const file = files[`../../../content/${name}.md`];
  if (!file) throw new Error(`src/content/${name}.md is missing.`);

  const values = placeholders(storefront);
  const fill = (source: string, as: keyof typeof values) =>
    source.replace(/\{\{(\w+)\}\}/g, (placeholder, key: string) => {
      const value = values[as][key];
      if (value === undefined) throw new Error(`src/content/${name}.md cannot use ${placeholder}.`);
      return value;
    });

  const written = await file.compiledContent();
  const shown = storefront.adaptationPrice === null ? withoutAdaptationOffer(written) : written;
  const { html, subsections } = outline(fill(shown, 'html'), 2);
  return {
    title: fill(file.frontmatter.title, 'text'),
    description: fill(file.frontmatter.description, 'text'),
    html,
    sections: subsections,
  };
}
