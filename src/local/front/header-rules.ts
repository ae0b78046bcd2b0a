import { matchPath } from './redirects.ts';

/** The headers that a Netlify `_headers` file gives a path. */
export function headersFor(headersFile: string, path: string): Headers {
  const headers = new Headers();
  let applies = false;
  for (const line of headersFile.split('\n').map((text) => text.trim())) {
    if (line.startsWith('/')) {
      applies = matchPath(line, path) !== undefined;
    } else if (applies && line !== '' && !line.startsWith('#')) {
      const colon = line.indexOf(':');
      headers.append(line.slice(0, colon), line.slice(colon + 1));
    }
  }
  return headers;
}
