import type { exportEndpoints } from '#domain/exports/endpoints.ts';
import type { Handlers } from '../../platform/http/handlers.ts';
import { attachment } from '../../platform/http/responses.ts';
import type { CsvPart } from './csv-part.ts';
import { exportCustomers } from './export-customers.ts';
import { exportOrders } from './export-orders.ts';

function sendPart(request: Request, subject: string, { text, next }: CsvPart): Response {
  const today = new Date().toISOString().slice(0, 10);
  const response = attachment(`${subject}-${today}.csv`, 'text/csv; charset=utf-8', text);
  if (next !== null) {
    const url = new URL(request.url);
    url.searchParams.set('after', next);
    response.headers.set('Link', `<${url.pathname}${url.search}>; rel="next"`);
  }
  return response;
}

export const exportHandlers: Handlers<typeof exportEndpoints> = {
  'GET /admin/exports/orders.csv': async ({ request, query }, services) =>
    sendPart(request, 'orders', await exportOrders(services, query, query.after)),

  'GET /admin/exports/customers.csv': async ({ request, query }, services) =>
    sendPart(request, 'customers', await exportCustomers(services, query.after)),
};
