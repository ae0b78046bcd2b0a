import { inspect } from '#domain/resources/inspect.ts';
import type { Inspection } from '#domain/resources/inspection.ts';
import { inspectFile } from '#server/features/inspection/inspect-file.ts';
import type { Files } from './zip.ts';

export const HEAD = "fx_version 'cerulean'\ngame 'gta5'\n";

export function inspectBytes(bytes: Uint8Array, name = 'upload.zip') {
  const read = async (start: number, end: number) => new Uint8Array(bytes.subarray(start, end));
  return inspectFile({ size: bytes.length, read }, name);
}

export function inspectFiles(files: Files) {
  const bytes = new Map(Object.entries(files).map(([path, each]) => [path, Buffer.from(each)]));
  return inspect({
    name: 'upload',
    files: [...bytes].map(([path, { length }]) => ({ path, size: length })),
    read: async (paths) => new Map([...bytes].filter(([path]) => paths.includes(path))),
  });
}

/** One resource called `garage`, with `manifest` after the lines that every manifest needs. */
export function inspectGarage(manifest: string, files: Files = {}) {
  const inside = Object.entries({ 'fxmanifest.lua': HEAD + manifest, ...files });
  return inspectFiles(Object.fromEntries(inside.map(([path, each]) => [`garage/${path}`, each])));
}

export const codesOf = ({ findings }: Inspection, level = 'warning') =>
  findings.filter((finding) => finding.level === level).map(({ code }) => code);
