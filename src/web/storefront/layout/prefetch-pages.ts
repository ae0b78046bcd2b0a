/** A pointer that is only passing over a link asks for nothing. */
const LINGER_MS = 80;

/** Fetches a page when its link is pointed at. Astro's own does so in five times the bytes. */
export function prefetchPages(): void {
  const asked = new Set([location.pathname + location.search]);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function consider({ target }: Event): void {
    clearTimeout(timer);
    const link = target instanceof Element ? target.closest('a') : null;
    if (link?.origin !== location.origin) return;
    const href = link.pathname + link.search;
    if (asked.has(href) || href.startsWith('/api/')) return;
    timer = setTimeout(() => {
      asked.add(href);
      document.head.append(
        Object.assign(document.createElement('link'), { rel: 'prefetch', href }),
      );
    }, LINGER_MS);
  }

  addEventListener('pointerover', consider);
  addEventListener('focusin', consider);
}
