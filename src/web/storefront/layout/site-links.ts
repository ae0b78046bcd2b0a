export interface SiteLink {
  href: string;
  label: string;
}

export const mainLinks: readonly SiteLink[] = [
  { href: '/', label: 'Home' },
  { href: '/packages', label: 'Scripts' },
  { href: '/about', label: 'About' },
  { href: '/contact', label: 'Contact' },
];

/** The `aria-current` of a link on the page at `path`. A script's page belongs to the list. */
export function currentMark(link: SiteLink, path: string): 'page' | 'true' | undefined {
  if (path === link.href) return 'page';
  return path.startsWith(`${link.href}/`) ? 'true' : undefined;
}
