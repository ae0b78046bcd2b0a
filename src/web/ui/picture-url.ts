/** The address of a stored picture at a given width, through Netlify's Image CDN. */
export function resizedPictureUrl(url: string, width: number): string {
  return `/.netlify/images?url=${encodeURIComponent(url)}&w=${width}&fm=webp`;
}
