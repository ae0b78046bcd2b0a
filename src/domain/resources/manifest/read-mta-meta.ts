import { warning } from '../findings.ts';
import { onceEach } from '../suggest.ts';
import { readable, withoutMark } from '../text.ts';
import { emptyManifest, type Manifest } from './manifest.ts';

// Awaited, so that Netlify's bundler does not load it at every cold start.
const { XMLParser } = await import('fast-xml-parser');

const FILE_ELEMENTS = ['script', 'file', 'map', 'config', 'html'];
const ATTRIBUTE = '@';

type Element = Record<string, unknown>;

const isElement = (value: unknown): value is Element => typeof value === 'object' && value !== null;

function childrenOf(parent: Element | undefined, name: string): Element[] {
  return [parent?.[name]].flat().filter(isElement);
}

function attributesOf(meta: Element | undefined, element: string, name: string): string[] {
  return childrenOf(meta, element)
    .map((child) => child[ATTRIBUTE + name])
    .filter((value) => typeof value === 'string')
    .filter(Boolean);
}

/** Not validated, since MTA is lenient too: its own resources use undeclared namespace prefixes. */
function parse(text: string): Element | undefined {
  const parser = new XMLParser({ ignoreAttributes: false, attributeNamePrefix: ATTRIBUTE });
  try {
    const document: unknown = parser.parse(text);
    return isElement(document) ? document : undefined;
  } catch {
    return undefined;
  }
}

/** Null for a meta.xml that belongs to something other than MTA. */
export function readMtaMeta(source: string, path: string): Manifest | null {
  const text = readable(withoutMark(source));
  if (!/<meta[\s>/]/.test(text)) return null;
  const document = /<\/meta\s*>|<meta\s*\/>/.test(text) ? parse(text) : undefined;
  if (!document) {
    const finding = warning('manifest_syntax', `${path} is not well-formed XML.`, path);
    return { ...emptyManifest([finding]), games: ['mta'] };
  }
  if (!('meta' in document)) return null;

  const [meta] = childrenOf(document, 'meta');
  const minimum = (side: string): string[] =>
    [side, 'both']
      .flatMap((name) => attributesOf(meta, 'min_mta_version', name))
      .slice(0, 1)
      .map((version) => `/mta-${side}:${version}`);
  return {
    ...emptyManifest(),
    version: attributesOf(meta, 'info', 'version')[0] ?? null,
    games: ['mta'],
    dependencies: onceEach(attributesOf(meta, 'include', 'resource')),
    constraints: ['server', 'client'].flatMap(minimum),
    files: FILE_ELEMENTS.flatMap((key) =>
      attributesOf(meta, key, 'src').map((pattern) => ({
        pattern,
        key,
        isScript: key === 'script',
      })),
    ),
    hasUnknownFiles: false,
  };
}
