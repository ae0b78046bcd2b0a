import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import * as z from 'zod/mini';
import { Refusal } from './books.ts';
import { faultSchema } from './faults.ts';
import type { ProviderContext, Routes } from './provider.ts';
import { readBody } from './read-body.ts';
import { WEBHOOK_MODES } from './webhook-queue.ts';

const modeSchema = z.strictObject({ mode: z.enum(WEBHOOK_MODES) });
const deliverySchema = z.strictObject({ ids: z.array(z.string()) });

/** The JSON API through which tests make the providers misbehave. A refusal is `{ error }`. */
export function controlRoutes(
  { webhooks, faults }: ProviderContext,
  sections: Record<string, Routes>,
): Routes {
  const app: Routes = new Hono();

  // A page on another site cannot send this content type without a preflight, which fails here.
  app.post('*', async (c, next) => {
    if (!c.req.header('Content-Type')?.startsWith('application/json')) {
      throw new HTTPException(415, { message: 'Send Content-Type: application/json.' });
    }
    await next();
  });

  app.put('/webhooks/mode', async (c) => {
    const body = await readBody(c.req.raw, modeSchema);
    webhooks.setMode(body.mode);
    return c.json(body);
  });

  app.get('/events', (c) => {
    const objectId = c.req.query('objectId');
    return c.json(webhooks.list().filter((event) => !objectId || event.objectId === objectId));
  });

  app.post('/events/deliver', async (c) => {
    const { ids } = await readBody(c.req.raw, deliverySchema);
    const known = new Set(webhooks.list().map(({ id }) => id));
    const unknown = ids.find((id) => !known.has(id));
    if (unknown !== undefined) {
      throw new HTTPException(404, { message: `No event has the id ${unknown}.` });
    }
    const results = [];
    for (const id of ids) results.push(await webhooks.deliver(id));
    return c.json(results);
  });

  app.post('/faults', async (c) => {
    const fault = await readBody(c.req.raw, faultSchema);
    faults.add(fault);
    return c.json(fault, 201);
  });

  app.delete('/faults', (c) => {
    faults.clear();
    return c.json({});
  });

  for (const [name, routes] of Object.entries(sections)) app.route(`/${name}`, routes);

  app.all('*', (c) => c.json({ error: `There is no ${c.req.method} ${c.req.path}.` }, 404));
  app.onError((error, c) => {
    const otherwise = error instanceof Refusal ? 409 : 500;
    return c.json(
      { error: error.message },
      error instanceof HTTPException ? error.status : otherwise,
    );
  });
  return app;
}
