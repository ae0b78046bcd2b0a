import { type Contents, type ListedFile, readingLimits, takeWithin } from '../contents.ts';
import { info, warning } from '../findings.ts';
import type { Finding } from '../inspection.ts';
import { type Dialect, isCompiled, luaFault } from '../lua/parse-lua.ts';
import { isTooling } from '../paths.ts';
import { byteText } from '../text.ts';
import { trackExportCalls } from './exports.ts';
import { findSecrets } from './secrets.ts';

export interface Code {
  /** The Lua files inside resources, other than their manifests. */
  dialects: Map<string, Dialect>;
  /** The files that a manifest names. */
  loaded: Set<string>;
  pages: Set<string>;
  /** The resources that the upload holds, provides or declares. */
  known: string[];
}

export const noCode = (): Code => ({
  dialects: new Map(),
  loaded: new Set(),
  pages: new Set(),
  known: [],
});

const TEXT_FILE =
  /\.(?:lua|[cm]?js|[jt]sx?|json|cfg|conf|ini|toml|ya?ml|xml|html?|sql|cs|md|txt|bat|sh|env(?:\.\w+)?)$/i;
const SETTINGS_FILE = /config|settings|webhook|secret|credential|\.cfg$|\.env/i;
const UNCOMPILED_SCRIPT =
  /%PUBLIC_URL%|<script\b[^<>]{0,200}\bsrc=["'][^"']{0,200}\.(?:tsx?|jsx)["']/i;

function checkSyntax(source: string, path: string, code: Code): Finding[] {
  const fault = luaFault(source, code.dialects.get(path) ?? 'cfx');
  if (fault === null) return [];
  const message = `${path} does not parse: ${fault}.`;
  // Good resources ship fragments, such as items to paste into an inventory's list.
  return code.loaded.has(path)
    ? [warning('lua_syntax', message, path)]
    : [info('lua_syntax', `${message} The manifest does not load it.`, path)];
}

/** Reads the text files, the likeliest to matter first, as far as the limits allow. */
export async function checkFileContents(contents: Contents, code: Code): Promise<Finding[]> {
  const { textBytes, allTextBytes, textFiles, luaBytes, allLuaBytes } = readingLimits;
  const rankOf = ({ path }: ListedFile): number =>
    SETTINGS_FILE.test(path) ? 0 : code.loaded.has(path) ? 1 : 2;
  const wanted = contents.files
    .filter(({ path }) => TEXT_FILE.test(path) && !/(?:^|\/)(?:node_modules|\.git)\//.test(path))
    .map((file) => ({ ...file, rank: rankOf(file) }))
    .sort((a, b) => a.rank - b.rank || a.size - b.size);
  const chosen = takeWithin(wanted, textBytes, allTextBytes).slice(0, textFiles);
  const lua = chosen.filter(({ path }) => code.dialects.has(path) && !isTooling(path));
  const parsed = new Set(takeWithin(lua, luaBytes, allLuaBytes).map(({ path }) => path));

  const findings: Finding[] = [];
  const exportCalls = trackExportCalls(code.known);
  const read = await contents.read(
    chosen.map(({ path }) => path),
    readingLimits.fetchedBytes,
  );
  let checked = 0;
  for (const { path } of chosen) {
    const bytes = read.get(path);
    if (!bytes) continue;
    if (parsed.has(path) || !code.dialects.has(path) || isTooling(path)) checked++;
    const text = byteText(bytes);
    if (isCompiled(text)) continue;
    findings.push(...findSecrets(text, path));
    if (parsed.has(path)) findings.push(...checkSyntax(text, path, code));
    if (code.dialects.has(path) && code.loaded.has(path)) exportCalls.note(text, path);
    if (code.pages.has(path) && UNCOMPILED_SCRIPT.test(text)) {
      const message = `${path} loads source code that a browser cannot run. Build the UI, and name the built page.`;
      findings.push(warning('ui_not_built', message, path));
    }
  }

  const skipped = wanted.length - checked;
  if (skipped > 0) {
    const message = `To keep this quick, ${skipped} of ${wanted.length} text files were not fully checked for syntax errors and secrets.`;
    findings.push(info('partly_checked', message));
  }
  return [...findings, ...exportCalls.findings()];
}
