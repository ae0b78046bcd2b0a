/** The tags that the visual editor can hold. */
const EDITABLE = new Set(
  'p br h2 h3 h4 strong b em i s del a code pre ul ol li blockquote hr'.split(' '),
);

function parse(html: string): DocumentFragment {
  // A template's content is inert: nothing in it loads or runs.
  const template = document.createElement('template');
  template.innerHTML = html;
  return template.content;
}

export function visibleText(html: string): string {
  return parse(html).textContent;
}

/** The first tag that the visual editor would drop, such as `table`. */
export function uneditableTag(html: string): string | undefined {
  return [...parse(html).querySelectorAll('*')]
    .map((element) => element.localName)
    .find((tag) => !EDITABLE.has(tag));
}
