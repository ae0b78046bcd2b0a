import { Hono } from 'hono';
import * as z from 'zod/mini';
import type { BackOffice } from './back-office.ts';
import type { Routes } from './provider.ts';
import { readBody } from './read-body.ts';

const amount = z.optional(z.int().check(z.positive()));
const ending = z.strictObject({ result: z.enum(['succeeded', 'failed']) });
const refund = z.strictObject({ amount });
const plan = z.strictObject({ status: z.enum(['succeeded', 'pending', 'failed']) });
const claim = z.strictObject({ amount, inquiry: z.optional(z.boolean()) });
const ruling = z.strictObject({ amount, verdict: z.enum(['won', 'lost']) });

/** The back office as JSON, below /control/payments. */
export function paymentControlRoutes(office: BackOffice): Routes {
  const app: Routes = new Hono();

  function action<Body>(
    name: string,
    schema: z.ZodMiniType<Body>,
    work: (id: string, body: Body) => Promise<object>,
  ): void {
    app.post(`/:id/${name}`, async (c) =>
      Response.json(await work(c.req.param('id'), await readBody(c.req.raw, schema))),
    );
  }

  app.get('/', async (c) => c.json(await office.payments()));
  app.get('/:id', async (c) => c.json(await office.payment(c.req.param('id'))));
  action('end', ending, (id, body) => office.endPayment(id, body.result));
  action('refund', refund, (id, body) => office.refund(id, body.amount));
  action('plan-refund', plan, (id, body) => office.planNextRefund(id, body.status));
  action('end-refund', ending, (id, body) => office.endRefund(id, body.result));
  action('open-dispute', claim, (id, body) => office.openDispute(id, body));
  action('close-dispute', ruling, (id, body) => office.closeDispute(id, body.verdict, body.amount));
  return app;
}
