/** An adaptation is always the only line of its order. */
export function isAdaptation({ items }: { items: readonly { kind: string }[] }): boolean {
  return items.some(({ kind }) => kind === 'adaptation');
}
