import type { ClientDirective } from 'astro';

/** A background tab never paints, and a slow picture must not hold up the buttons. */
const LONGEST_WAIT_MS = 1000;

const painted = new Promise<unknown>((resolve) => {
  setTimeout(resolve, LONGEST_WAIT_MS);
  new PerformanceObserver((entries) => {
    if (entries.getEntriesByName('first-contentful-paint').length === 0) return;
    const opening = document.querySelector<HTMLImageElement>('img[fetchpriority=high]');
    Promise.resolve(opening?.decode()).then(() => requestAnimationFrame(resolve), resolve);
  }).observe({ type: 'paint', buffered: true });
});

/**
 * Leaves the network to the page's text and opening picture, then fetches the island's code. The
 * last button that was pressed in the meantime is pressed again once it works.
 */
async function hydrateWhenPainted(...[load, , island]: Parameters<ClientDirective>): Promise<void> {
  let pressed: HTMLButtonElement | null | undefined;
  const remember = ({ target }: Event): void => {
    if (target instanceof Element) pressed = target.closest('button') ?? pressed;
  };
  island.addEventListener('click', remember);

  await painted;
  const hydrate = await load();
  await hydrate();
  island.removeEventListener('click', remember);
  pressed?.click();
}

export default hydrateWhenPainted;
