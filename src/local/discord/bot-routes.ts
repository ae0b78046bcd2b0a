import { Hono } from 'hono';
import {
  ADMINISTRATOR,
  APPLICATION,
  BOT,
  type Community,
  MANAGE_ROLES,
  type Person,
  type Role,
  SERVER_ID,
} from './community.ts';
import type { Traffic } from './traffic.ts';

const refuse = (status: number, code: number, message: string) =>
  Response.json({ message, code }, { status });

export function userObject({ id, username, global_name }: Person): object {
  return { id, username, global_name, discriminator: '0', avatar: null };
}

/** The part of Discord's API that the store's bot calls. */
export function botRoutes(community: Community, traffic: Traffic, redirectUrl: string): Hono {
  const routes = new Hono();

  function botMayGive(role: Role): boolean {
    const held = [SERVER_ID, ...(community.person(BOT.id)?.roles ?? [])];
    const own = community.roles().filter(({ id }) => held.includes(id));
    return (
      !role.managed &&
      own.some(({ permissions }) => Number(permissions) & (MANAGE_ROLES | ADMINISTRATOR)) &&
      own.some(({ position }) => position > role.position)
    );
  }

  routes.use(traffic.middleware, async ({ req }, next) =>
    req.header('Authorization') === `Bot ${APPLICATION.botToken}`
      ? next()
      : refuse(401, 0, '401: Unauthorized'),
  );

  routes.get('/users/@me', () => Response.json({ ...userObject(BOT), bot: true }));

  routes.get('/applications/@me', () =>
    Response.json({ id: APPLICATION.id, name: 'Store', redirect_uris: [redirectUrl] }),
  );

  routes.use('/guilds/:server/*', async ({ req }, next) =>
    req.param('server') === SERVER_ID && community.person(BOT.id)?.roles
      ? next()
      : refuse(404, 10_004, 'Unknown Guild'),
  );

  routes.get('/guilds/:server/roles', () => Response.json(community.roles()));

  routes.get('/guilds/:server/members/:user', ({ req }) => {
    const person = community.person(req.param('user'));
    if (!person) return refuse(404, 10_013, 'Unknown User');
    if (!person.roles) return refuse(404, 10_007, 'Unknown Member');
    return Response.json({ user: userObject(person), nick: null, roles: person.roles });
  });

  routes.on(['PUT', 'DELETE'], '/guilds/:server/members/:user/roles/:role', ({ req }) => {
    const person = community.person(req.param('user'));
    const role = community.roles().find(({ id }) => id === req.param('role'));
    if (!person?.roles) return refuse(404, 10_007, 'Unknown Member');
    if (!role) return refuse(404, 10_011, 'Unknown Role');
    if (!botMayGive(role)) return refuse(403, 50_013, 'Missing Permissions');
    const others = person.roles.filter((id) => id !== role.id);
    community.putPerson({ ...person, roles: req.method === 'PUT' ? [...others, role.id] : others });
    return new Response(null, { status: 204 });
  });

  return routes;
}
