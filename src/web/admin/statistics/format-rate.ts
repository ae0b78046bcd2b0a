export function formatRate(percentage: number | null): string {
  return percentage === null ? 'N/A' : `${percentage.toFixed(1)}%`;
}
