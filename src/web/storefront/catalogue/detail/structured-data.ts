import { priceAt } from '#domain/catalogue/pricing.ts';
import type { Script } from '#domain/catalogue/script.ts';
import type { Storefront } from '#domain/catalogue/snapshot.ts';
import { toDecimal } from '#domain/money/money.ts';
import { structuredReviews } from '../../reviews/structured-reviews.ts';
import { blurbOf, coverOf, isOnOffer, scriptPath } from '../catalogue.ts';

/** The Product and BreadcrumbList that search engines read on a script's page. */
export function structuredData(
  script: Script,
  { store, builtAt }: Pick<Storefront, 'store' | 'builtAt'>,
  site: URL,
): object[] {
  const address = (path: string): string => new URL(path, site).href;
  const url = address(scriptPath(script));
  const price = priceAt(script, builtAt);
  const trail = [
    { name: 'Home', item: address('/') },
    { name: 'Scripts', item: address('/packages') },
    { name: script.name, item: url },
  ];

  const product = {
    '@type': 'Product',
    name: script.name,
    description: blurbOf(script),
    image: coverOf(script) ?? undefined,
    sku: script.id,
    category: script.categories[0]?.name,
    brand: { '@type': 'Brand', name: store.name },
    ...structuredReviews(script.latest_reviews),
    offers: {
      '@type': 'Offer',
      url,
      price: toDecimal(price.cents).toFixed(2),
      priceCurrency: store.currency,
      priceValidUntil: price.saleEndsAt?.slice(0, 10),
      availability: `https://schema.org/${isOnOffer(script) ? 'InStock' : 'OutOfStock'}`,
    },
  };
  const breadcrumbs = {
    '@type': 'BreadcrumbList',
    itemListElement: trail.map((step, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      ...step,
    })),
  };
  return [product, breadcrumbs];
}
