/** The short form of an order's id, as shown to people. */
export function orderNumber(orderId: string): string {
  return orderId.slice(0, 8);
}
