import { AxeBuilder } from '@axe-core/playwright';
import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';
import { watchForProblems } from './browser-problems.ts';
import { connectToStore } from './browser-store.ts';

export { expect };

export type Store = ReturnType<typeof connectToStore>;

interface Fixtures {
  store: Store;
  problems: ReturnType<typeof watchForProblems>;
  /**
   * Declares a request that the test makes fail, since Chromium logs each as a console error:
   * `allowFailedRequest('/api/auth/login', 401)`. A string matches any address that contains it.
   */
  allowFailedRequest: (url: string | RegExp, status?: number) => void;
  /** Opens a page in a second browser, with its own cookies and storage and the same checks. */
  newVisitor: (options?: BrowserContextOptions) => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  store: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
    async ({}, use) => {
      const store = connectToStore();
      // Every test calls from the same address.
      await store.supabase.from('rate_limits').delete().neq('key', '').throwOnError();
      await use(store);
    },
    { auto: true },
  ],
  baseURL: ({ store }, use) => use(store.url),
  problems: [
    async ({ context }, use) => {
      const problems = watchForProblems();
      await problems.watch(context);
      await use(problems);
      expect(problems.list(), 'console errors, page errors and CSP violations').toEqual([]);
    },
    { auto: true },
  ],
  allowFailedRequest: ({ problems }, use) => use(problems.allowFailedRequest),
  newVisitor: async ({ browser, problems }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await problems.watch(context);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
});

/** Waits until clicks reach React. Islands that wait for a scroll or a screen size are left out. */
export async function hydrated(page: Page) {
  const waiting = 'astro-island[ssr]:not([client="visible"], [client="media"])';
  await page.waitForLoadState();
  await expect(page.locator(waiting), 'islands that have not hydrated').toHaveCount(0);
  // Astro only starts React, which loses whatever is typed or selected before it has finished.
  await page.waitForFunction(() =>
    [...document.querySelectorAll('astro-island')].every((island) => {
      const root = Object.entries(island).find(([key]) => key.startsWith('__reactContainer$'));
      return !root?.[1]?.stateNode.current.memoizedState.isDehydrated;
    }),
  );
}

export async function visit(page: Page, path: string) {
  const response = await page.goto(path);
  await hydrated(page);
  return response;
}

/** Text that is fading has too little contrast, so this also says whether anything began to move. */
async function scanAtRest(page: Page) {
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every((a) => a.playState !== 'running' || a.effect?.getTiming().iterations === Infinity),
  );
  const watch = await page.evaluateHandle(() => {
    const seen = { moved: false };
    for (const type of ['transitionrun', 'transitionend', 'animationstart', 'animationend']) {
      document.addEventListener(type, () => (seen.moved = true), { capture: true, once: true });
    }
    return seen;
  });
  const { violations } = await new AxeBuilder({ page })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  return { violations, ...(await watch.jsonValue()) };
}

/** Checks the page, as it is now, against WCAG 2.2 AA. */
export async function expectAccessible(page: Page) {
  let scan = await scanAtRest(page);
  // A toast leaves on its own timer, which can run out during a scan.
  for (let again = 0; again < 3 && scan.moved && scan.violations.length > 0; again += 1) {
    scan = await scanAtRest(page);
  }
  const found = scan.violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target.join(' ')}: ${node.failureSummary}`),
  );
  expect(found, 'accessibility violations').toEqual([]);
}
