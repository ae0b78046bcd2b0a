import { isTransient } from '#web/api/call-rules.ts';

/** Repeats `attempt` after each wait in turn, for as long as its failure may be a passing one. */
export async function withRetries<Result>(
  waitsMs: readonly number[],
  attempt: () => Promise<Result>,
): Promise<Result> {
  for (const wait of waitsMs) {
    try {
      return await attempt();
    } catch (error) {
      if (!isTransient(error)) throw error;
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
  return attempt();
}
