import { adminApi, type TestStore, upload } from './store-data.ts';
import { type Files, zipOf } from './zip.ts';

/** One resource of that version. The files go inside its folder, and may replace its manifest. */
export function resourceZip(version: string, files: Files = {}, name = 'sample') {
  const manifest = `fx_version 'cerulean'\ngame 'gta5'\nversion '${version}'\n`;
  const entries = Object.entries({ 'fxmanifest.lua': manifest, ...files });
  const inFolder = Object.fromEntries(
    entries.map(([path, content]) => [`${name}/${path}`, content]),
  );
  return zipOf(inFolder, { level: 0 });
}

export async function uploadResource(store: TestStore, version: string, files: Files = {}) {
  return upload(store, 'script', `sample-${version}.zip`, await resourceZip(version, files));
}

export async function publishRelease(
  store: TestStore,
  scriptId: string,
  version: string,
  { files, ...fields }: { files?: Files; [field: string]: unknown } = {},
) {
  const admin = await adminApi(store);
  const body = { upload: await uploadResource(store, version, files), version, ...fields };
  return admin(`POST /admin/scripts/${scriptId}/releases`, body);
}
