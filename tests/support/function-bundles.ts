import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { zipFunctions } from '@netlify/zip-it-and-ship-it';
import { parse } from 'smol-toml';

/** Packs each function into a folder of its name, with the bundler that a deploy uses. */
export async function bundleFunctions(folder: string) {
  const { functions } = parse(await readFile('netlify.toml', 'utf8')) as {
    functions: { directory: string; included_files: string[] };
  };
  return zipFunctions(functions.directory, folder, {
    archiveFormat: 'none',
    basePath: process.cwd(),
    config: {
      '*': {
        includedFiles: functions.included_files,
        includedFilesBasePath: process.cwd(),
        nodeVersion: '24',
      },
    },
  });
}

export const entryOf = (folder: string, name: string) =>
  join(folder, name, 'netlify', 'functions', `${name}.mjs`);
