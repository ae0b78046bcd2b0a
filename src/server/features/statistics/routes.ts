import { overview, type statisticsEndpoints, vitalReadings } from '#domain/statistics/endpoints.ts';
import { VITALS_DAYS } from '#domain/statistics/web-vitals.ts';
import type { Handlers } from '../../platform/http/handlers.ts';
import { readStatistics } from './read-statistics.ts';
import { recordBeacon } from './record-beacon.ts';

export const statisticsHandlers: Handlers<typeof statisticsEndpoints> = {
  'GET /admin/stats': async ({ query }, services) => ({
    data: await readStatistics(services, query.period || 'all', query.currency || undefined),
  }),

  'GET /admin/overview': async (_call, { db }) => ({
    data: await db.ask('read_overview', {}, overview),
  }),

  'GET /admin/web-vitals': async (_call, { db }) => ({
    data: await db.ask('read_web_vitals', { p_days: VITALS_DAYS }, vitalReadings),
  }),

  async 'POST /beacon'({ body, request, visitor }, services) {
    const userAgent = request.headers.get('User-Agent') ?? '';
    await recordBeacon(services, body, { ip: visitor.ip, userAgent });
    return { data: null };
  },
};
