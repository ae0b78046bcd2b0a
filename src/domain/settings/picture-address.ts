/** Why browsers would not show the picture, given the origins that the store's policy allows. */
export function pictureProblem(address: string, origins: readonly string[]): string | null {
  if (address === '') return null;
  const url = /^(\/|https?:\/\/)/i.test(address) ? URL.parse(address, origins[0]) : null;
  if (!url) return 'Give a full address, or a path on this store such as /favicon.svg';
  if (origins.includes(url.origin)) return null;
  return `Browsers would not show a picture from ${url.host}: the store allows pictures only from itself and its storage. Upload the file instead.`;
}
