import type { BundleState } from '#domain/bundles/bundle.ts';
import type { BadgeTone } from '#web/ui/badge.tsx';

interface StateLook {
  label: string;
  tone: BadgeTone;
  /** For a bundle that the store has taken off offer: why, and how it comes back. */
  advice?: string;
}

export const BUNDLE_STATES: Record<BundleState, StateLook> = {
  offered: { label: 'On offer', tone: 'success' },
  switched_off: { label: 'Switched off', tone: 'neutral' },
  currency_changed: {
    label: 'Currency changed',
    tone: 'warning',
    advice: 'Its price was set in another currency. Check the price, then save to offer it again.',
  },
  script_deleted: {
    label: 'Script deleted',
    tone: 'warning',
    advice: 'One of its scripts was deleted. Check the price, then save to offer it again.',
  },
  script_off_sale: {
    label: 'Script not active',
    tone: 'warning',
    advice: 'It comes back by itself once every script in it is active.',
  },
};
