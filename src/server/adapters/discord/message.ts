import { truncate } from '#domain/text/truncate.ts';

export interface ChatMessage {
  /** The store's own words. */
  title: string;
  url: string;
  /** By label. The values may be anyone's text. */
  facts: Record<string, string>;
}

/** Escaping can double a text, and Discord takes 1,024 characters in a field. */
const MAX_FACT_LENGTH = 500;

/** Leaves no markup, mention or link: Discord drops a backslash before any punctuation. */
function escapeMarkdown(text: string): string {
  return text.replace(/[\\*_~`|<>#@:[\]()+.-]/g, '\\$&');
}

export function toWebhookBody({ title, url, facts }: ChatMessage): object {
  const fields = Object.entries(facts)
    .filter(([, value]) => value.trim() !== '')
    .map(([name, value]) => ({
      name,
      value: escapeMarkdown(truncate(value, MAX_FACT_LENGTH)),
      inline: value.length < 40,
    }));
  return { allowed_mentions: { parse: [] }, embeds: [{ title, url, fields }] };
}
