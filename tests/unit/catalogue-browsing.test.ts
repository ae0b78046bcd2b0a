import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { ScriptSummary } from '#domain/catalogue/script.ts';
import { applyChanges, type Catalogue } from '#web/storefront/catalogue/catalogue.ts';
import { relatedScripts } from '#web/storefront/catalogue/detail/related.ts';
import {
  listPath,
  NO_FILTERS,
  parseFilters,
  sortInUse,
} from '#web/storefront/catalogue/list/filters.ts';
import { readPriceRange } from '#web/storefront/catalogue/list/price-range.ts';
import { createSearch } from '#web/storefront/catalogue/list/search-index.ts';
import {
  inPriceRange,
  pageOf,
  sortScripts,
  suitsPlatform,
} from '#web/storefront/catalogue/list/select-scripts.ts';

const NOW = Date.parse('2026-06-01T12:00:00Z');

function script(id: string, fields: Partial<ScriptSummary> = {}): ScriptSummary {
  return {
    id,
    name: id,
    description: '',
    short_description: '',
    price: 10,
    sale_price: null,
    sale_active: false,
    sale_start_date: null,
    sale_end_date: null,
    store_sale: null,
    thumbnail_url: null,
    image_url: null,
    version: '1.0.0',
    needs: null,
    rating: 0,
    review_count: 0,
    reviews_revision: 0,
    download_count: 0,
    categories: [],
    status: 'active',
    is_published: true,
    is_featured: false,
    created_at: '2026-01-01T00:00:00Z',
    updated_at: '2026-01-01T00:00:00Z',
    ...fields,
  };
}

const ids = (scripts: readonly ScriptSummary[]) => scripts.map(({ id }) => id);
const filed = (...names: string[]) => ({
  categories: names.map((name) => ({ id: name, name, slug: name })),
});

describe('changes since the build', () => {
  const built: Catalogue = {
    revision: 5,
    builtAt: NOW,
    bundles: [],
    categories: [],
    scripts: [script('edited'), script('withdrawn'), script('untouched')],
    store: {
      name: 'Store',
      description: '',
      contact_email: null,
      logo_url: null,
      favicon_url: null,
      social_links: {},
      currency: 'USD',
      payment_methods: { card: true, paypal: false },
    },
  };
  const changes = {
    store: null,
    categories: null,
    bundles: null,
    scripts: [
      script('edited', { price: 7 }),
      script('new', { created_at: '2026-05-01T00:00:00Z' }),
    ],
    withdrawn: ['withdrawn'],
  };

  test('edit, add and remove scripts, keeping the newest first', () => {
    const { scripts } = applyChanges(built, { ...changes, revision: 8 });
    expect(scripts.map(({ id, price }) => `${id} ${price}`)).toEqual([
      'new 10',
      'edited 7',
      'untouched 10',
    ]);
  });

  test('are ignored when they are older than the page', () => {
    expect(applyChanges(built, { ...changes, revision: 4 })).toBe(built);
  });
});

describe("the list's address", () => {
  test('gives back any filters that were put in it', async () => {
    const filters = fc.record({
      category: fc.string({ minLength: 1 }),
      game: fc.constantFrom(null, 'rdr3' as const),
      framework: fc.constantFrom(null, 'ND_Core' as const),
      search: fc.string({ unit: 'grapheme' }),
      min: fc.string(),
      max: fc.string(),
      sort: fc.constantFrom(null, 'price-low' as const, 'popularity' as const),
      page: fc.integer({ min: 1 }),
    });
    await fc.assert(
      fc.property(filters, (given) => {
        const { search } = new URL(listPath(given), 'http://localhost');
        expect(parseFilters(search)).toEqual({ ...given });
      }),
      { seed: 20_263 },
    );
  });

  test('is bare without filters, and reads nonsense as none', () => {
    expect(listPath(NO_FILTERS)).toBe('/packages');
    expect(parseFilters('?page=-2.5&sort=constructor&category=&game=doom')).toEqual(NO_FILTERS);
  });

  test('ranks a search by relevance unless an order was picked', () => {
    expect(sortInUse(parseFilters('?search=bank'))).toBe('relevance');
    expect(sortInUse(parseFilters('?search=bank&sort=newest'))).toBe('newest');
    expect(sortInUse(parseFilters('?sort=relevance'))).toBe('newest');
  });
});

test('a framework is suited by its own scripts, those that it provides for and standalone ones', () => {
  const needs = { games: [], resources: [], constraints: [] };
  const scripts = [
    script('esx', { needs: { ...needs, frameworks: ['es_extended'] } }),
    script('qb', { needs: { ...needs, frameworks: ['qb-core'] } }),
    script('standalone', { needs: { ...needs, frameworks: [] } }),
    script('unknown'),
  ];
  const suiting = (query: string) =>
    ids(scripts.filter((each) => suitsPlatform(each, parseFilters(query))));
  expect(suiting('?framework=qbx_core')).toEqual(['qb', 'standalone']);
  expect(suiting('')).toHaveLength(4);
});

describe('prices in the list', () => {
  const scripts = [
    script('dear', { price: 250 }),
    script('on-sale', { price: 40, sale_price: 5, sale_end_date: '2026-06-02T00:00:00Z' }),
    script('plain', { price: 20 }),
  ];
  const within = (min: string, max: string) =>
    ids(inPriceRange(scripts, readPriceRange({ min, max }), NOW));

  test('sort by what the shopper would pay at that moment', () => {
    expect(ids(sortScripts(scripts, 'price-low', NOW))).toEqual(['on-sale', 'plain', 'dear']);
    const afterSale = Date.parse('2026-06-02T00:00:00Z');
    expect(ids(sortScripts(scripts, 'price-high', afterSale))).toEqual([
      'dear',
      'on-sale',
      'plain',
    ]);
  });

  test('have no maximum until one is typed, and include both limits', () => {
    expect(within('', '')).toHaveLength(3);
    expect(within('$5', '20,00')).toEqual(['on-sale', 'plain']);
  });

  test('are not filtered by a limit that makes no sense, which is named instead', () => {
    expect(readPriceRange({ min: 'cheap', max: '' }).problem?.field).toBe('min');
    expect(readPriceRange({ min: '30', max: '10' }).problem?.field).toBe('max');
    expect(within('30', '10')).toEqual(['dear']);
  });
});

test('a page past the end of the list shows the last one', () => {
  expect(pageOf([1, 2, 3, 4, 5, 6, 7], 9)).toEqual({ items: [7], page: 2, pageCount: 2 });
  expect(pageOf([], 3)).toEqual({ items: [], page: 1, pageCount: 1 });
});

describe('search', async () => {
  const search = await createSearch([
    script('phone', { name: 'Pocket Phone', short_description: 'Calls and a banking app.' }),
    script('bank', { name: 'City Banking', ...filed('Economy') }),
    script('fuel', { name: 'Fuel Stations', short_description: 'Fill the tank.' }),
    script('cafe', { name: 'Café Garage' }),
  ]);

  test.each([
    ['bank', ['bank', 'phone']],
    ['garaeg', ['cafe']],
    ['CAFE', ['cafe']],
    ['economy city', ['bank']],
    ['submarine', []],
  ])('for "%s" finds %j', (query, expected) => {
    expect(ids(search(query))).toEqual(expected);
  });
});

test('related scripts are on offer, and those sharing most categories come first', () => {
  const garage = script('garage', filed('cars', 'jobs'));
  const others = [
    garage,
    script('one', filed('cars')),
    script('both', filed('jobs', 'cars')),
    script('none', filed('phones')),
    script('soon', { ...filed('cars'), status: 'coming_soon' }),
  ];
  expect(ids(relatedScripts(garage, others))).toEqual(['both', 'one']);
});
