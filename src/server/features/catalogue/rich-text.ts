import type { Nodes } from 'hast';

export interface RichText {
  html: string;
  /** What a reader sees, on one line. */
  text: string;
}

const INLINE_TAGS = ['a', 'b', 'code', 'em', 'i', 'kbd', 'mark', 's', 'strong', 'sub', 'sup', 'u'];
const BLOCK_TAGS = [
  ...['blockquote', 'br', 'div', 'hr', 'img', 'li', 'ol', 'p', 'pre', 'ul'],
  ...['h2', 'h3', 'h4', 'h5', 'h6', 'table', 'tbody', 'td', 'th', 'thead', 'tr'],
];

const ALLOWED = {
  tagNames: [...INLINE_TAGS, ...BLOCK_TAGS],
  attributes: {
    a: ['href', 'title'],
    img: ['src', 'alt', 'width', 'height'],
    ol: ['start'],
    td: ['colSpan', 'rowSpan'],
    th: ['colSpan', 'rowSpan'],
  },
  required: { img: { alt: '' } },
  protocols: { href: ['http', 'https', 'mailto'], src: ['https'] },
  strip: ['script', 'style', 'title', 'noscript', 'template', 'textarea', 'svg', 'math'],
};

/** The page has its one `h1` already. */
function demoteTitles(node: Nodes): void {
  if (node.type === 'element' && node.tagName === 'h1') node.tagName = 'h2';
  if ('children' in node) node.children.forEach(demoteTitles);
}

function visibleText(node: Nodes): string {
  if (node.type === 'text') return node.value;
  if (!('children' in node)) return '';
  const text = node.children.map(visibleText).join('');
  return node.type === 'element' && INLINE_TAGS.includes(node.tagName) ? text : ` ${text} `;
}

/** Keeps formatting, and drops whatever could run, restyle the page or impersonate it. */
export async function sanitise(unsafeHtml: string): Promise<RichText> {
  const [{ rehype }, { default: rehypeSanitize }] = await Promise.all([
    import('rehype'),
    import('rehype-sanitize'),
  ]);
  const processor = rehype().data('settings', { fragment: true });
  const parsed = processor.parse(unsafeHtml);
  demoteTitles(parsed);
  const tree = rehypeSanitize(ALLOWED)(parsed);
  const text = visibleText(tree).replace(/\s+/g, ' ').trim();
  const html = processor.stringify(tree);
  // An emptied editor leaves `<p></p>`, which must not count as content.
  return { html: text === '' && !html.includes('<img') ? '' : html, text };
}

export function textToHtml(text: string): string {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return escaped
    .split(/\r?\n\s*\n/)
    .map((paragraph) => `<p>${paragraph}</p>`)
    .join('');
}
