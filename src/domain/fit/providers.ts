/** What well-known resources `provide` in their manifests, which a `server.cfg` does not show. */
export const providers = new Map([
  ['qbx_core', ['qb-core']],
  ['oxmysql', ['mysql-async', 'ghmattimysql']],
  ['ox_target', ['qtarget']],
  ['pma-voice', ['mumble-voip']],
]);

/** A resource's own name and those that it stands in for, in lower case. */
export function namesAnsweredBy(resource: string): string[] {
  const name = resource.toLowerCase();
  return [name, ...(providers.get(name) ?? [])];
}
