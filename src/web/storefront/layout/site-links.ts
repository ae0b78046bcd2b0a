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

export const MENU_ITEM =
  'flex h-11 w-full items-center justify-between rounded-lg px-3 font-medium text-muted -outline-offset-2 transition-colors hover:bg-raised hover:text-ink aria-[current]:bg-raised aria-[current]:text-ink md:h-9 md:text-sm';

/** The `aria-current` of a link on the page at `path`. A script's page belongs to the list. */
export function currentMark(link: SiteLink, path: string): 'page' | 'true' | undefined {
  if (path === link.href) return 'page';
  return path.startsWith(`${link.href}/`) ? 'true' : undefined;
}
