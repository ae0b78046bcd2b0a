import * as z from 'zod/mini';
import type { EndpointTable } from '../api/endpoint.ts';
import { noData, text } from '../api/fields.ts';
import { filter } from '../api/paging.ts';
import { currencies } from '../money/money.ts';
import { periods } from './period.ts';
import { statistics } from './statistics.ts';
import { pageKinds, vitalNames, VITALS_DAYS } from './web-vitals.ts';

const beacon = z.object({
  /** The id of the script whose page was opened. */
  view: z.optional(text('view', 200)),
  page: z.optional(z.enum(pageKinds)),
  vitals: z.optional(z.partialRecord(z.enum(vitalNames), z.number().check(z.gte(0)))),
});

export type Beacon = z.output<typeof beacon>;

export const vitalReadings = z.array(
  z.object({
    page: z.enum(['all', ...pageKinds]),
    metric: z.enum(vitalNames),
    p75: z.number(),
    samples: z.int(),
  }),
);

export type VitalReading = z.output<typeof vitalReadings>[number];

export const overview = z.object({
  unansweredMessages: z.int(),
  unansweredReviews: z.int(),
  /** Mail and notifications whose last attempt failed. */
  failedDeliveries: z.int(),
  hasScriptOnSale: z.boolean(),
  /** Whether anyone has ever paid. */
  hasSold: z.boolean(),
});

export const statisticsEndpoints = {
  'GET /admin/stats': {
    summary: "Read the figures of a period: by default all time, in the store's currency",
    access: 'admin',
    query: z.object({
      period: filter(z.enum(periods), `period must be one of ${periods.join(', ')}`),
      currency: filter(z.enum(currencies), `currency must be one of ${currencies.join(', ')}`),
    }),
    reply: statistics,
  },
  'GET /admin/overview': {
    summary: 'Read what waits for the seller, payments aside, and how far a new store has come',
    access: 'admin',
    reply: overview,
  },
  'GET /admin/web-vitals': {
    summary: `Read the 75th percentiles of shoppers' web vitals over ${VITALS_DAYS} days`,
    access: 'admin',
    reply: vitalReadings,
  },
  'POST /beacon': {
    summary: "Count a view of a script's page, or a page's web vitals",
    access: 'public',
    body: beacon,
    reply: noData,
  },
} as const satisfies EndpointTable;
