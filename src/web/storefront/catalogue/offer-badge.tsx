import type { ReactElement } from 'react';
import type { Price } from '#domain/catalogue/pricing.ts';
import type { ScriptSummary } from '#domain/catalogue/script.ts';
import { Badge } from '#web/ui/badge.tsx';
import { isOnOffer } from './catalogue.ts';

interface OfferBadgeProps {
  script: ScriptSummary;
  price: Price;
  owned: boolean;
}

export function OfferBadge({ script, price, owned }: OfferBadgeProps): ReactElement | null {
  if (owned) return <Badge tone="success">Owned</Badge>;
  if (!isOnOffer(script)) return <Badge tone="info">Coming Soon</Badge>;
  return price.onSale ? <Badge tone="warning">ON SALE</Badge> : null;
}
