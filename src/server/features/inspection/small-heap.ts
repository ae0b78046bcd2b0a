import { setFlagsFromString } from 'node:v8';

const SMALL_HEAP = '--semi-space-growth-factor=1 --no-allocation-site-pretenuring';
const DEFAULT_HEAP = '--semi-space-growth-factor=2 --allocation-site-pretenuring';

let underWay = 0;

/**
 * Parsing makes much short-lived garbage. On a machine with memory to spare, V8 lets over 200 MB of
 * it pile up, though some 30 MB is in use. A small heap slows everything else, so it does not last.
 */
export async function withSmallHeap<Result>(work: () => Promise<Result>): Promise<Result> {
  underWay += 1;
  setFlagsFromString(SMALL_HEAP);
  try {
    return await work();
  } finally {
    underWay -= 1;
    if (underWay === 0) setFlagsFromString(DEFAULT_HEAP);
  }
}
