import { randomInt } from 'node:crypto';
import type { Journal } from '../shared/journal.ts';

export const APPLICATION = {
  id: '100000000000000001',
  secret: 'local-client-secret',
  botToken: 'local-bot-token',
};
export const SERVER_ID = '100000000000000002';
export const ADMINISTRATOR = 1 << 3;
export const MANAGE_ROLES = 1 << 28;

export interface Role {
  id: string;
  name: string;
  position: number;
  permissions: string;
  managed: boolean;
}

export interface Person {
  id: string;
  username: string;
  global_name: string | null;
  /** Null for someone who is not in the server. */
  roles: string[] | null;
}

function role(position: number, name: string, permissions = 0, managed = false): Role {
  const id = position === 0 ? SERVER_ID : `20000000000000000${position}`;
  return { id, name, position, permissions: String(permissions), managed };
}

export const ROLES = {
  everyone: role(0, '@everyone'),
  regular: role(1, 'Regular'),
  jobs: role(2, 'Job Scripts'),
  vehicles: role(3, 'Vehicle Scripts'),
  customer: role(4, 'Customer'),
  owner: role(5, 'Owner', ADMINISTRATOR),
  bot: role(6, 'Store Bot', MANAGE_ROLES, true),
  moderator: role(7, 'Moderator'),
};

export const BOT: Person = {
  id: APPLICATION.id,
  username: 'store_bot',
  global_name: 'Store Bot',
  roles: [ROLES.bot.id],
};

/** One server, and everyone who has an account. */
export interface Community {
  roles(): Role[];
  people(): Person[];
  person(id: string): Person | undefined;
  /** Finds the account, or makes one that has not joined the server. */
  signIn(username: string): Person;
  putPerson(person: Person): void;
  putRole(role: Role): void;
}

export function openCommunity(journal: Journal): Community {
  const roles = journal.table<Role>('roles');
  const people = journal.table<Person>('people');
  if (!people.get(BOT.id)) {
    journal.transaction(() => {
      for (const each of Object.values(ROLES)) roles.put(each.id, each);
      people.put(BOT.id, BOT);
    });
  }

  return {
    roles: () => roles.all(),
    people: () => people.all(),
    person: (id) => people.get(id),
    putPerson: (person) => people.put(person.id, person),
    putRole: (changed) => roles.put(changed.id, changed),

    signIn(username) {
      const known = people.all().find((person) => person.username === username);
      if (known) return known;
      const id = `3000${randomInt(1e13, 1e14)}`;
      const person = { id, username, global_name: null, roles: null };
      people.put(id, person);
      return person;
    },
  };
}
