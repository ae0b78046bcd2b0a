import { expect, test } from 'vitest';
import { identifyFramework } from '#domain/adaptations/framework.ts';
import { priceInWords } from '#domain/adaptations/price-in-words.ts';
import { withoutAdaptationOffer } from '#web/storefront/content/without-offer.ts';

test.each([
  ['es_extended', 'ESX', 'esx'],
  ['Qb Core', 'QBCore', 'qbcore'],
  ['qbx_core', 'Qbox', 'qbox'],
  ['Ядро  2', 'Ядро 2', 'ядро2'],
])('the framework typed as %s is %s', (typed, name, key) => {
  expect(identifyFramework(typed)).toEqual({ name, key });
});

test('a price in a sentence shows cents only if it has any', () => {
  expect([priceInWords(500, 'USD'), priceInWords(750, 'EUR')]).toEqual(['5 USD', '7.50 EUR']);
});

test('a text loses the offer, and only a heading that stood over nothing else', () => {
  const offer = '<p>It costs {{adaptation_price}}.</p>\n';
  const [one, two, text] = ['<h3 id="a">One</h3>\n', '<h3 id="b">Two</h3>\n', '<p>Stays.</p>\n'];
  expect(withoutAdaptationOffer(one + text + two + offer)).toBe(one + text);
  expect(withoutAdaptationOffer(one + offer + two + text)).toBe(two + text);
  expect(withoutAdaptationOffer(one + offer + text + two + text)).toBe(one + text + two + text);
});
