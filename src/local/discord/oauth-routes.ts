import { Hono } from 'hono';
import { randomToken } from '#server/platform/secrets.ts';
import { userObject } from './bot-routes.ts';
import { APPLICATION, type Community, type Person } from './community.ts';
import { consentPage, noticePage, USERNAME } from './pages.ts';

const CLIENT = `Basic ${btoa(`${APPLICATION.id}:${APPLICATION.secret}`)}`;

const refuse = (error: string, status = 400) => Response.json({ error }, { status });

/** The consent page, and the calls that turn its code into a user. */
export function oauthRoutes(community: Community, redirectUrl: string): Hono {
  const routes = new Hono();
  const codes = new Map<string, Person>();
  const tokens = new Map<string, Person>();

  routes.use('/oauth2/authorize', async ({ req }, next) => {
    const { client_id, redirect_uri, response_type, scope } = req.query();
    if (client_id !== APPLICATION.id) return noticePage('Unknown application', 400);
    if (scope === 'bot') return noticePage('The bot is in the server already');
    if (redirect_uri !== redirectUrl) return noticePage('Invalid OAuth2 redirect_uri', 400);
    if (response_type === 'code' && scope === 'identify') return next();
    return noticePage('Only a code for the identify scope can be asked for here', 400);
  });

  routes.get('/oauth2/authorize', () => consentPage());

  routes.post('/oauth2/authorize', async ({ req }) => {
    const form = new URLSearchParams(await req.text());
    const back = new URL(redirectUrl);
    if (form.get('choice') === 'allow') {
      const username = form.get('username') ?? '';
      if (!new RegExp(`^${USERNAME}$`).test(username)) return noticePage('Invalid username', 400);
      const person = community.signIn(username);
      if (form.has('join')) community.putPerson({ ...person, roles: person.roles ?? [] });
      const code = randomToken();
      codes.set(code, person);
      back.searchParams.set('code', code);
    } else {
      back.searchParams.set('error', 'access_denied');
    }
    const state = req.query('state');
    if (state) back.searchParams.set('state', state);
    return new Response(null, { status: 303, headers: { Location: back.href } });
  });

  routes.post('/api/v10/oauth2/token', async ({ req }) => {
    const isForm = req.header('Content-Type')?.startsWith('application/x-www-form-urlencoded');
    if (!isForm) return refuse('invalid_request');
    if (req.header('Authorization') !== CLIENT) return refuse('invalid_client', 401);
    const form = new URLSearchParams(await req.text());
    const access_token = randomToken();

    if (form.get('grant_type') === 'authorization_code') {
      const code = form.get('code') ?? '';
      const person = codes.get(code);
      if (!person || form.get('redirect_uri') !== redirectUrl) return refuse('invalid_grant');
      codes.delete(code);
      tokens.set(`Bearer ${access_token}`, person);
    } else if (form.get('grant_type') !== 'client_credentials') {
      return refuse('unsupported_grant_type');
    }
    const lifetime = { token_type: 'Bearer', expires_in: 604_800 };
    return Response.json({ access_token, ...lifetime, scope: 'identify' });
  });

  // With any other authorization, this is the bot's call.
  routes.get('/api/v10/users/@me', async ({ req }, next) => {
    const person = tokens.get(req.header('Authorization') ?? '');
    return person ? Response.json(userObject(person)) : next();
  });

  return routes;
}
