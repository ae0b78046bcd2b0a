import template from './update-check.lua?raw';

/** The Lua file that a seller ships inside a script. */
export function updateCheckFor(storeUrl: string, scriptId: string): string {
  return template.replace('{{LATEST_URL}}', `${storeUrl}/api/scripts/${scriptId}/latest`);
}
