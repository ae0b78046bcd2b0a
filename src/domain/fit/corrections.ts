import { isCategory, type Server } from './server.ts';

/** Adds resources or categories, which must be valid names. */
export function withNames(server: Server, names: readonly string[]): Server {
  const added = names.map((name) => name.toLowerCase());
  return {
    ...server,
    resources: [...new Set([...server.resources, ...added.filter((name) => !isCategory(name))])],
    categories: [...new Set([...server.categories, ...added.filter(isCategory)])],
    stopped: server.stopped.filter((name) => !added.includes(name)),
  };
}

export function withoutName(server: Server, name: string): Server {
  const others = (names: string[]): string[] => names.filter((other) => other !== name);
  return {
    ...server,
    resources: others(server.resources),
    categories: others(server.categories),
    stopped: others(server.stopped),
  };
}
