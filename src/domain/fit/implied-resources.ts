/** What well-known resources depend on. A server starts these itself, with no line of their own. */
const dependencies = new Map([
  ['ox_core', ['oxmysql']],
  ['ox_doorlock', ['ox_lib', 'oxmysql']],
  ['ox_fuel', ['ox_inventory']],
  ['ox_inventory', ['ox_lib', 'oxmysql']],
  ['ox_target', ['ox_lib']],
  ['qb-core', ['oxmysql']],
  ['qbx_core', ['ox_lib', 'oxmysql']],
]);

export function withDependencies(resource: string): string[] {
  return [resource, ...(dependencies.get(resource) ?? []).flatMap(withDependencies)];
}
