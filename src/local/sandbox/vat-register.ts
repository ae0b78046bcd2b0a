import { Hono } from 'hono';
import * as z from 'zod/mini';
import type { Routes } from './provider.ts';

export const VAT_REGISTER_PATH = '/vies';

const question = z.object({
  countryCode: z.string().check(z.regex(/^[A-Z]{2}$/)),
  vatNumber: z.string().check(z.regex(/^[0-9A-Z+*]{2,12}$/)),
});

const failure = (error: string): object => ({ actionSucceed: false, errorWrappers: [{ error }] });

/** Stands in for VIES. A number that ends in 0 is unknown; one that ends in 99 finds it down. */
export function vatRegisterRoutes(): Routes {
  const app: Routes = new Hono();
  app.post('/check-vat-number', async ({ req }) => {
    const asked = question.safeParse(await req.json().catch(() => null)).data;
    if (!asked) return Response.json(failure('INVALID_INPUT'), { status: 400 });
    if (asked.vatNumber.endsWith('99')) return Response.json(failure('MS_UNAVAILABLE'));

    const valid = !asked.vatNumber.endsWith('0');
    const name = valid ? 'Sandbox Business' : '---';
    const requestDate = new Date().toISOString();
    return Response.json({ ...asked, requestDate, valid, name, address: '---' });
  });
  return app;
}
