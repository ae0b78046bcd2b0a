import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { csrf } from 'hono/csrf';
import type { BackOffice } from '../back-office.ts';
import { Refusal } from '../books.ts';
import { MAX_FORM_BYTES, seeOther } from '../pages.ts';
import type { Routes } from '../provider.ts';
import { WEBHOOK_MODES, type WebhookQueue } from '../webhook-queue.ts';
import { dashboardPage } from './page.ts';
import type { Problem } from './payment-card.ts';

type Action = (id: string, amount: string) => unknown;

function minorUnits(typed: string): number {
  const amount = /^\d{1,8}(\.\d\d?)?$/.test(typed.trim()) ? Math.round(Number(typed) * 100) : 0;
  if (amount === 0) throw new Refusal('Enter an amount above zero, such as 4.99.');
  return amount;
}

function actionsOf(office: BackOffice, webhooks: WebhookQueue): Map<string, Action> {
  const actions: Record<string, Action> = {
    settle: (id) => office.endPayment(id, 'succeeded'),
    fail: (id) => office.endPayment(id, 'failed'),
    refund: (id, amount) => office.refund(id, minorUnits(amount)),
    async 'slow-refund'(id, amount) {
      await office.planNextRefund(id, 'pending');
      try {
        await office.refund(id, minorUnits(amount));
      } finally {
        await office.planNextRefund(id, 'succeeded');
      }
    },
    'settle-refund': (id) => office.endRefund(id, 'succeeded'),
    'fail-refund': (id) => office.endRefund(id, 'failed'),
    chargeback: (id, amount) => office.openDispute(id, { amount: minorUnits(amount) }),
    inquiry: (id, amount) => office.openDispute(id, { amount: minorUnits(amount), inquiry: true }),
    win: (id) => office.closeDispute(id, 'won'),
    lose: (id) => office.closeDispute(id, 'lost'),
    send: (id) => webhooks.deliver(id),
  };
  for (const mode of WEBHOOK_MODES) actions[mode] = () => webhooks.setMode(mode);
  return new Map(Object.entries(actions));
}

/** The page at the sandbox's root, for refunding, disputing and tampering with webhooks by hand. */
export function dashboardRoutes(office: BackOffice, webhooks: WebhookQueue): Routes {
  const app: Routes = new Hono();
  const actions = actionsOf(office, webhooks);
  const page = async (problem?: Problem): Promise<Response> =>
    dashboardPage({
      payments: await office.payments(),
      events: webhooks.list(),
      mode: webhooks.mode(),
      problem,
    });

  app.get('/', () => page());
  app.post('/', csrf(), bodyLimit({ maxSize: MAX_FORM_BYTES }), async (c) => {
    const form = new URLSearchParams(await c.req.text());
    const action = actions.get(form.get('action') ?? '');
    const [id, amount] = [form.get('id') ?? '', form.get('amount') ?? ''];
    if (!action) return c.text('The dashboard has no such action.', 400);
    try {
      await action(id, amount);
      return seeOther('/');
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return page({ id, amount, message: error.message });
    }
  });
  return app;
}
