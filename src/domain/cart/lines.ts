/** Stripe takes no more lines in one checkout. */
export const MAX_CART_ITEMS = 100;

export const lineProblems = ['withdrawn', 'coming_soon', 'owned'] as const;
export type LineProblem = (typeof lineProblems)[number];
