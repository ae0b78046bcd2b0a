import { isCategory, isResourceName } from './server.ts';

/** A row of `ls -l`, `dir` or PowerShell, which ends in the name. */
const LISTING_ROW = /^([-dl][-rwxsah]{4,9}\S?|\d+[/.-]\d+[/.-]\d+)\s/;
const LISTING_HEADING = /^(total \d|volume |directory( of |:)|mode\s|\d+ (file|dir))/;
/** An assignment or an address: no part of it is a name. */
const SETTING = /=|:\/\/|@/;
const ENTRY = /(?:\[[^[\]]{1,60}\]|[^\s,;"'|│├└─])+/g;

/** In `resources/[ox]/ox_lib/client`, the resource is what follows the last category. */
function nameInPath(path: string): string {
  const parts = path.split(/[\\/]/).filter(Boolean);
  const parent = parts.findLastIndex((part) => isCategory(part) || part === 'resources');
  return (parent === -1 ? undefined : parts[parent + 1]) ?? parts.at(-1) ?? '';
}

/** The words of one line of a list or a folder listing that could be resources or categories. */
export function wordsOfListLine(line: string): string[] {
  const [text = ''] = line.trim().split(/#|(?:^|\s)\/\//);
  if (SETTING.test(text) || LISTING_HEADING.test(text)) return [];
  const entries = text.match(ENTRY) ?? [];
  return (LISTING_ROW.test(text) ? entries.slice(-1) : entries)
    .map(nameInPath)
    .filter((word) => isCategory(word) || (isResourceName(word) && /[a-z]/.test(word)));
}
