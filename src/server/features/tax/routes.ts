import type { taxEndpoints } from '#domain/tax/endpoints.ts';
import type { Handlers } from '../../platform/http/handlers.ts';
import { attachment } from '../../platform/http/responses.ts';
import { invoicePdf } from '../invoices/invoice-pdf.ts';
import { readSettings } from '../store/settings.ts';
import { readTaxReport, taxReportCsv } from './report.ts';
import { standardRates } from './standard-rates.ts';

export const taxHandlers: Handlers<typeof taxEndpoints> = {
  'GET /admin/tax': async (_call, services) => ({
    data: { settings: (await readSettings(services)).tax, standardRates: await standardRates() },
  }),

  async 'PUT /admin/tax'({ body }, { db }) {
    await db.run('save_tax_settings', { p_tax: body });
    return { data: body, message: 'Tax settings saved' };
  },

  'GET /admin/tax/report': async ({ query }, services) => ({
    data: await readTaxReport(services, query.year),
  }),

  async 'GET /admin/tax/report.csv'({ query }, services) {
    const csv = taxReportCsv(await readTaxReport(services, query.year));
    return attachment(`tax-report-${query.year ?? 'all'}.csv`, 'text/csv; charset=utf-8', csv);
  },

  async 'GET /invoices/{id}'({ caller, params }, services) {
    const { fileName, pdf } = await invoicePdf(services, caller.user, params.id);
    return attachment(fileName, 'application/pdf', pdf);
  },
};
