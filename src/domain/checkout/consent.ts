/** Shown beside an unticked box, stored on the order, and repeated in the receipt. */
export const DELIVERY_CONSENT =
  'I want my download to be available at once, and I understand that I lose my legal right of withdrawal when it is.';
