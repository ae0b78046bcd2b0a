import { LuaFactory } from 'wasmoon';

const factory = new LuaFactory();

/** Writes JSON as a Lua expression, so that the script gets real tables, as Cfx gives it. */
function toLua(value: unknown): string {
  if (value === null) return 'nil';
  if (typeof value === 'string')
    return `"${[...Buffer.from(value)].map((byte) => `\\${byte}`).join('')}"`;
  if (Array.isArray(value)) return `{${value.map(toLua).join()}}`;
  if (typeof value !== 'object') return JSON.stringify(value);
  return `{${Object.entries(value)
    .map(([key, entry]) => `[${toLua(key)}]=${toLua(entry)}`)
    .join()}}`;
}

// The script gets no `load`, so it could not run remote code if it tried.
const NATIVES = `
  local load = load
  _G.load, dofile, loadfile, require = nil
  json = { decode = function(text) return load('return ' .. jsonToLua(text))() end }
  function CreateThread(work) coroutine.wrap(work)() end
  function GetCurrentResourceName() return 'sample' end
`;

/** Runs a server script in Lua 5.4 with a few of Cfx's natives, and returns what it printed. */
export async function runServerScript(source: string, version?: string): Promise<string[]> {
  const lua = await factory.createEngine();
  const printed: string[] = [];
  const requests: Promise<void>[] = [];
  type Callback = (status: number, body?: string) => void;

  lua.global.set('print', (line: string) => void printed.push(line));
  lua.global.set('jsonToLua', (text: string) => toLua(JSON.parse(text)));
  lua.global.set('GetResourceMetadata', (_resource: string, key: string) =>
    key === 'version' ? version : undefined,
  );
  lua.global.set('PerformHttpRequest', (url: string, callback: Callback, method: string) => {
    const request = fetch(url, { method }).then(
      async (response) => callback(response.status, await response.text()),
      () => callback(0),
    );
    requests.push(request);
  });
  try {
    await lua.doString(NATIVES);
    await lua.doString(source);
    await Promise.all(requests);
    return printed;
  } finally {
    lua.global.close();
  }
}
