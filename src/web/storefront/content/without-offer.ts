const OFFER = String.raw`<p>(?:(?!</p>).)*\{\{adaptation_price\}\}(?:(?!</p>).)*</p>\s*`;
const QUESTION = String.raw`<h3(?:(?!</h3>).)*</h3>\s*`;

/** Leaves out each paragraph that names the price of an adaptation, and a heading that has no other. */
export function withoutAdaptationOffer(html: string): string {
  return html.replace(new RegExp(`${QUESTION}${OFFER}(?=<h[23]|$)|${OFFER}`, 'gs'), '');
}
