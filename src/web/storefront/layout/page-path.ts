/** A page's public path. While building, Astro reports the name of its file instead. */
export function pagePath(url: URL): string {
  return url.pathname.replace(/^\/index\.html$/, '/').replace(/\.html$/, '');
}
