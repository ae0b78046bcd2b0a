import * as z from 'zod/mini';
import type { EndpointTable } from '../api/endpoint.ts';
import { text } from '../api/fields.ts';
import { purchase } from './order.ts';

/** The reply for `Accept: application/json`; any other request is redirected to `url`. */
export const download = z.object({ url: z.string(), fileName: z.string() });

/** Without it, a download gives the current release. */
const release = z.optional(z.uuid('release must be the id of a release'));

export const orderEndpoints = {
  'GET /user/purchases': {
    summary: "List the user's orders, newest first",
    access: 'user',
    reply: z.array(purchase),
  },
  'GET /user/purchases/{id}': {
    summary: "Read one of the user's orders",
    access: 'user',
    reply: purchase,
  },
  'GET /user/scripts': {
    summary: 'List the ids of the scripts that the user owns',
    access: 'user',
    reply: z.array(z.string()),
  },
  'GET /download/purchased/{purchaseId}': {
    summary:
      "Download a script from an order; `item` is a line's or a script's id, by default the first",
    access: 'user',
    query: z.object({ item: z.optional(text('item', 100)), release }),
    reply: download,
  },
  'GET /download/script/{id}': {
    summary: 'Download a script that the user owns',
    access: 'user',
    query: z.object({ release }),
    reply: download,
  },
  'GET /admin/scripts/{id}/file': {
    summary: "Download a script's file, uncounted, even from a withdrawn release",
    access: 'admin',
    query: z.object({ release }),
    reply: download,
  },
} as const satisfies EndpointTable;
