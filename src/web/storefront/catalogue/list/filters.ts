import { type Framework, frameworks, type Game, games } from '#domain/resources/platforms.ts';

export const sortLabels = {
  relevance: 'Best Match',
  newest: 'Newest',
  'price-low': 'Price: Low to High',
  'price-high': 'Price: High to Low',
  rating: 'Highest Rated',
  popularity: 'Most Popular',
};

export type Sort = keyof typeof sortLabels;

/** Everything that the list's address holds. Prices are kept as they were typed. */
export interface Filters {
  /** A category's id or slug, or `all`. */
  category: string;
  game: Game | null;
  framework: Framework | null;
  search: string;
  min: string;
  max: string;
  /** Null until the shopper picks one. */
  sort: Sort | null;
  page: number;
}

export const NO_FILTERS: Filters = {
  category: 'all',
  game: null,
  framework: null,
  search: '',
  min: '',
  max: '',
  sort: null,
  page: 1,
};

export function parseSort(name: string | null): Sort | null {
  return name !== null && Object.hasOwn(sortLabels, name) ? (name as Sort) : null;
}

/** Whatever makes no sense in an address reads as its default. */
export function parseFilters(queryString: string): Filters {
  const query = new URLSearchParams(queryString);
  const page = Number(query.get('page'));
  return {
    category: query.get('category') || NO_FILTERS.category,
    game: games.find((game) => game === query.get('game')) ?? null,
    framework: frameworks.find((framework) => framework === query.get('framework')) ?? null,
    search: query.get('search') ?? '',
    min: query.get('min') ?? '',
    max: query.get('max') ?? '',
    sort: parseSort(query.get('sort')),
    page: Number.isInteger(page) && page > 1 ? page : 1,
  };
}

export function listPath(filters: Filters): string {
  const query = new URLSearchParams();
  for (const name of Object.keys(NO_FILTERS) as (keyof Filters)[]) {
    if (filters[name] !== NO_FILTERS[name]) query.set(name, String(filters[name]));
  }
  return `/packages?${query.toString()}`.replace(/\?$/, '');
}

export function isSearching({ search }: Filters): boolean {
  return search.trim() !== '';
}

export function isNarrowed(filters: Filters): boolean {
  return listPath({ ...filters, sort: null, page: 1 }) !== listPath(NO_FILTERS);
}

/** A search is ranked by relevance unless the shopper picked an order. */
export function sortInUse(filters: Filters): Sort {
  if (filters.sort && filters.sort !== 'relevance') return filters.sort;
  return isSearching(filters) ? 'relevance' : 'newest';
}
