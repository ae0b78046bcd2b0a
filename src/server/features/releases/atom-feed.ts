import type { Script } from '#domain/catalogue/script.ts';
import { FEED_TYPE, feedPath } from '#domain/releases/feed-path.ts';
import type { Release } from '#domain/releases/release.ts';

/** XML cannot hold these, even escaped. */
const NOT_XML = /[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

function escaped(text: string): string {
  return text.replace(NOT_XML, '').replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function entry(name: string, page: string, release: Release): string {
  const marks = [release.is_security_fix && '(security fix)', release.withdrawn && '(withdrawn)'];
  const title = [name, release.version, ...marks].filter(Boolean).join(' ');
  return `  <entry>
    <id>urn:uuid:${release.id}</id>
    <title>${escaped(title)}</title>
    <link href="${escaped(page)}"/>
    <updated>${new Date(release.created_at).toISOString()}</updated>
    <content type="text">${escaped(release.changelog || 'No changelog was given.')}</content>
  </entry>
`;
}

/** A script's releases as an Atom document. */
export function atomFeed(script: Script, store: { name: string; url: string }): string {
  const self = escaped(store.url + feedPath(script.id));
  const page = `${store.url}/packages/${script.id}#changelog`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
  <id>${self}</id>
  <title>${escaped(script.name)} releases</title>
  <link rel="self" type="${FEED_TYPE}" href="${self}"/>
  <link href="${escaped(page)}"/>
  <author><name>${escaped(store.name)}</name></author>
  <updated>${new Date(script.updated_at).toISOString()}</updated>
${script.releases.map((release) => entry(script.name, page, release)).join('')}</feed>
`;
}
