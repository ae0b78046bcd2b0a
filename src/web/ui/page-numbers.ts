/** The first page, the last, and the current one with a sibling each side. */
export function pageNumbers(page: number, pageCount: number): (number | 'gap')[] {
  const shown = [...new Set([1, page - 1, page, page + 1, pageCount])].filter(
    (number) => number >= 1 && number <= pageCount,
  );
  return shown.flatMap((number, index) =>
    number - (shown[index - 1] ?? 0) > 1 ? ['gap' as const, number] : [number],
  );
}
