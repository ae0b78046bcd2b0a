export interface Video {
  provider: 'YouTube' | 'Vimeo';
  /** The player's address, for an iframe. */
  embedUrl: string;
}

function youTubeId(host: string, { pathname, searchParams }: URL): string | null | undefined {
  if (host === 'youtu.be') return pathname.split('/')[1];
  if (host !== 'youtube.com' && host !== 'youtube-nocookie.com') return null;
  return pathname === '/watch'
    ? searchParams.get('v')
    : /^\/(?:embed|shorts|live)\/([^/]+)/.exec(pathname)?.[1];
}

function youTubeVideo(host: string, url: URL): Video | null {
  const id = youTubeId(host, url);
  if (!id || !/^[\w-]+$/.test(id)) return null;
  return { provider: 'YouTube', embedUrl: `https://www.youtube-nocookie.com/embed/${id}` };
}

function vimeoVideo(host: string, url: URL): Video | null {
  if (host !== 'vimeo.com' && host !== 'player.vimeo.com') return null;
  const [, id, pathKey] = /^\/(?:video\/)?(\d+)(?:\/(\w+))?\/?$/.exec(url.pathname) ?? [];
  if (!id) return null;
  // An unlisted video plays only with its key.
  const key = pathKey ?? url.searchParams.get('h');
  const query = key ? `?h=${encodeURIComponent(key)}` : '';
  return { provider: 'Vimeo', embedUrl: `https://player.vimeo.com/video/${id}${query}` };
}

/** The embeddable form of a YouTube or Vimeo link. Any other address gives null. */
export function parseVideo(link: string): Video | null {
  if (!URL.canParse(link)) return null;
  const url = new URL(link);
  const host = url.hostname.replace(/^(www|m)\./, '');
  return youTubeVideo(host, url) ?? vimeoVideo(host, url);
}
