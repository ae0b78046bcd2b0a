import type { BrowserContext, ConsoleMessage } from '@playwright/test';

const FAILED_REQUEST = /^Failed to load resource/;

/** Collects what must never happen in a page: console errors, uncaught errors, CSP violations. */
export function watchForProblems() {
  const consoleErrors: ConsoleMessage[] = [];
  const others: string[] = [];
  const expected: { url: string | RegExp; status?: number }[] = [];
  const expectedErrors: RegExp[] = [];

  function isExpected(message: ConsoleMessage) {
    if (expectedErrors.some((text) => text.test(message.text()))) return true;
    const address = message.location().url;
    return (
      FAILED_REQUEST.test(message.text()) &&
      expected.some(
        ({ url, status }) =>
          (typeof url === 'string' ? address.includes(url) : url.test(address)) &&
          (status === undefined || message.text().includes(`status of ${status}`)),
      )
    );
  }

  return {
    async watch(context: BrowserContext) {
      context.on('console', (message) => {
        if (message.type() === 'error') consoleErrors.push(message);
      });
      context.on('weberror', (error) => others.push(`Uncaught ${error.error().stack}`));
      // The console stays silent about a violation that the page catches, such as a refused eval.
      await context.addInitScript(() => {
        addEventListener('securitypolicyviolation', (event) => {
          const { violatedDirective, blockedURI, sourceFile } = event;
          console.error(
            `CSP violation: ${violatedDirective} refused ${blockedURI} in ${sourceFile}`,
          );
        });
      });
    },
    allowFailedRequest(url: string | RegExp, status?: number) {
      expected.push({ url, status });
    },
    /** Declares an error that the test provokes, and that the page catches and logs. */
    allowError(text: RegExp) {
      expectedErrors.push(text);
    },
    list: () => [
      ...others,
      ...consoleErrors
        .filter((message) => !isExpected(message))
        .map((message) => `${message.text()} (${message.location().url})`),
    ],
  };
}
