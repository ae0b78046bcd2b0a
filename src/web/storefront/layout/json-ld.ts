/** JSON for a script element. With `<` escaped, no text in it can close the element. */
export function serialiseJsonLd(data: object): string {
  return JSON.stringify({ '@context': 'https://schema.org', ...data }).replaceAll('<', '\\u003c');
}
