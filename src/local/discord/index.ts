import { createServer } from 'node:http';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { openJournal } from '../shared/journal.ts';
import { listenOnLoopback, LOOPBACK } from '../shared/listen.ts';
import { botRoutes } from './bot-routes.ts';
import { APPLICATION, BOT, type Community, openCommunity, SERVER_ID } from './community.ts';
import { oauthRoutes } from './oauth-routes.ts';
import { membersPage } from './pages.ts';
import { createTraffic, type Traffic } from './traffic.ts';

export interface LocalDiscord {
  url: string;
  port: number;
  env: Record<string, string>;
  community: Community;
  traffic: Traffic;
  stop(): Promise<void>;
}

interface LocalDiscordOptions {
  dataDir: string;
  port?: number;
  storeUrl: string;
}

function createApp(community: Community, traffic: Traffic, redirectUrl: string): Hono {
  const app = new Hono();
  app.get('/', () => membersPage(community.people().toReversed(), community.roles()));

  app.post('/people/:id/:move{join|leave}', (context) => {
    const { id, move } = context.req.param();
    const person = community.person(id);
    const rolesOnJoining = id === BOT.id ? BOT.roles : [];
    if (person) community.putPerson({ ...person, roles: move === 'join' ? rolesOnJoining : null });
    return context.redirect('/', 303);
  });

  app.use('/api/*', async (context, next) =>
    /^DiscordBot \(\S+, \S+\)/.test(context.req.header('User-Agent') ?? '')
      ? next()
      : context.text('Blocked: the User-Agent is not valid.', 403),
  );
  app.route('/', oauthRoutes(community, redirectUrl));
  app.route('/api/v10', botRoutes(community, traffic, redirectUrl));
  return app;
}

/** Starts the stand-in for Discord. Its members and roles are kept in `dataDir`/discord. */
export async function startDiscord(options: LocalDiscordOptions): Promise<LocalDiscord> {
  const journal = openJournal(join(options.dataDir, 'discord', 'state.jsonl'));
  const community = openCommunity(journal);
  const traffic = createTraffic();
  const app = createApp(community, traffic, `${options.storeUrl}/profile`);
  // The store's function shares this process, and must keep Node's own Request and Response.
  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const server = createServer({ keepAliveTimeout: 65_000 }, (request, response) => {
    void listener(request, response);
  });
  const port = await listenOnLoopback(server, options.port ?? 0).catch((error: unknown) => {
    journal.close();
    throw error;
  });
  const url = `http://${LOOPBACK}:${port}`;

  return {
    url,
    port,
    community,
    traffic,
    env: {
      DISCORD_URL: url,
      DISCORD_CLIENT_ID: APPLICATION.id,
      DISCORD_CLIENT_SECRET: APPLICATION.secret,
      DISCORD_BOT_TOKEN: APPLICATION.botToken,
      DISCORD_SERVER_ID: SERVER_ID,
    },
    async stop() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
      journal.close();
    },
  };
}
