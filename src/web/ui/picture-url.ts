const WIDTHS = [200, 400, 720, 1080, 1600];

/** The address of a stored picture at a given width, through Netlify's Image CDN. */
function resizedPictureUrl(url: string, width: number): string {
  return `/.netlify/images?url=${encodeURIComponent(url)}&w=${width}&fm=webp`;
}

/** Only a stored picture can be resized: not one of the site's own, or one not yet uploaded. */
export function isResizable(url: string | null | undefined): url is string {
  return url?.startsWith('http') ?? false;
}

export function pictureSrcSet(url: string): string {
  return WIDTHS.map((width) => `${resizedPictureUrl(url, width)} ${width}w`).join(', ');
}
