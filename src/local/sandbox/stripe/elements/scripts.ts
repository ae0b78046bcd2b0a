import { join } from 'node:path';

type Script = 'stripe' | 'card-frame' | 'challenge-frame';

const bundles = new Map<Script, Promise<string>>();

async function bundle(name: Script): Promise<string> {
  const { build } = await import('rolldown');
  const input = join(import.meta.dirname, 'browser', `${name}.ts`);
  const { output } = await build({
    input,
    write: false,
    tsconfig: false,
    output: { format: 'iife' },
  });
  return output[0].code;
}

/** One of the files in `browser`, as a classic script. It is bundled when first asked for. */
export async function scriptResponse(name: Script): Promise<Response> {
  const code = bundles.get(name) ?? bundle(name);
  bundles.set(name, code);
  return new Response(await code, {
    headers: { 'Content-Type': 'text/javascript; charset=utf-8', 'Cache-Control': 'no-store' },
  });
}
