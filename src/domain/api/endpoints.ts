import * as z from 'zod/mini';
import { accountEndpoints } from '../accounts/endpoints.ts';
import { adaptationEndpoints } from '../adaptations/endpoints.ts';
import { auditEndpoints } from '../audit/endpoints.ts';
import { bundleEndpoints } from '../bundles/endpoints.ts';
import { cartEndpoints } from '../cart/endpoints.ts';
import { catalogueEndpoints } from '../catalogue/endpoints.ts';
import { checkoutEndpoints } from '../checkout/endpoints.ts';
import { contactEndpoints } from '../contact/endpoints.ts';
import { couponEndpoints } from '../coupons/endpoints.ts';
import { diagnosticsEndpoints } from '../diagnostics/endpoints.ts';
import { discordEndpoints } from '../discord/endpoints.ts';
import { exportEndpoints } from '../exports/endpoints.ts';
import { importEndpoints } from '../imports/endpoints.ts';
import { licenceEndpoints } from '../licences/endpoints.ts';
import { messageEndpoints } from '../messages/endpoints.ts';
import { adminOrderEndpoints } from '../orders/admin-endpoints.ts';
import { orderEndpoints } from '../orders/endpoints.ts';
import { paymentEndpoints } from '../payments/endpoints.ts';
import { refundEndpoints } from '../refunds/endpoints.ts';
import { releaseEndpoints } from '../releases/endpoints.ts';
import { reviewEndpoints } from '../reviews/endpoints.ts';
import { saleEndpoints } from '../sales/endpoints.ts';
import { settingsEndpoints } from '../settings/endpoints.ts';
import { siteEndpoints } from '../site/endpoints.ts';
import { statisticsEndpoints } from '../statistics/endpoints.ts';
import { taxEndpoints } from '../tax/endpoints.ts';
import { tokenEndpoints } from '../tokens/endpoints.ts';
import { twoFactorEndpoints } from '../two-factor/endpoints.ts';
import { updateEndpoints } from '../updates/endpoints.ts';
import { uploadEndpoints } from '../uploads/endpoints.ts';
import { userEndpoints } from '../users/endpoints.ts';
import type { EndpointTable } from './endpoint.ts';

export const systemEndpoints = {
  'GET /health': {
    summary: 'Check that the API reaches its database',
    access: 'public',
    reply: z.object({ status: z.literal('ok') }),
  },
  'GET /openapi.json': {
    summary: 'This API as an OpenAPI document, without the envelope',
    access: 'public',
    reply: z.unknown(),
  },
} as const satisfies EndpointTable;

/** The whole API. Browser code imports only its type, so no schema reaches a shopper's bundle. */
export const endpoints = {
  ...systemEndpoints,
  ...accountEndpoints,
  ...twoFactorEndpoints,
  ...catalogueEndpoints,
  ...uploadEndpoints,
  ...cartEndpoints,
  ...checkoutEndpoints,
  ...orderEndpoints,
  ...adminOrderEndpoints,
  ...paymentEndpoints,
  ...refundEndpoints,
  ...taxEndpoints,
  ...contactEndpoints,
  ...siteEndpoints,
  ...userEndpoints,
  ...messageEndpoints,
  ...exportEndpoints,
  ...statisticsEndpoints,
  ...settingsEndpoints,
  ...diagnosticsEndpoints,
  ...releaseEndpoints,
  ...updateEndpoints,
  ...licenceEndpoints,
  ...tokenEndpoints,
  ...importEndpoints,
  ...couponEndpoints,
  ...bundleEndpoints,
  ...saleEndpoints,
  ...reviewEndpoints,
  ...adaptationEndpoints,
  ...discordEndpoints,
  ...auditEndpoints,
};

export type Endpoints = typeof endpoints;
export type EndpointId = keyof Endpoints;
export type ReplyOf<Id extends EndpointId> = z.output<Endpoints[Id]['reply']>;
