import { endpoints } from '#domain/api/endpoints.ts';
import { accountHandlers } from './features/accounts/routes.ts';
import { adaptationHandlers } from './features/adaptations/routes.ts';
import { auditCall } from './features/audit/audit-call.ts';
import { auditHandlers } from './features/audit/routes.ts';
import { bundleHandlers } from './features/bundles/routes.ts';
import { cartHandlers } from './features/cart/routes.ts';
import { catalogueHandlers } from './features/catalogue/routes.ts';
import { checkoutHandlers } from './features/checkout/routes.ts';
import { contactHandlers } from './features/contact/routes.ts';
import { couponHandlers } from './features/coupons/routes.ts';
import { diagnosticsHandlers } from './features/diagnostics/routes.ts';
import { discordHandlers } from './features/discord/routes.ts';
import { exportHandlers } from './features/exports/routes.ts';
import { importHandlers } from './features/imports/routes.ts';
import { licenceHandlers } from './features/licences/routes.ts';
import { messageHandlers } from './features/messages/routes.ts';
import { adminOrderHandlers } from './features/orders/admin-routes.ts';
import { orderHandlers } from './features/orders/routes.ts';
import { deliverOutbox } from './features/outbox/deliver.ts';
import { paymentHandlers } from './features/payments/routes.ts';
import { refundHandlers } from './features/refunds/routes.ts';
import { releaseHandlers } from './features/releases/routes.ts';
import { reviewHandlers } from './features/reviews/routes.ts';
import { saleHandlers } from './features/sales/routes.ts';
import { settingsHandlers } from './features/settings/routes.ts';
import { siteHandlers } from './features/site/routes.ts';
import { statisticsHandlers } from './features/statistics/routes.ts';
import { systemHandlers } from './features/system/routes.ts';
import { taxHandlers } from './features/tax/routes.ts';
import { tokenHandlers } from './features/tokens/routes.ts';
import { twoFactorHandlers } from './features/two-factor/routes.ts';
import { updateHandlers } from './features/updates/routes.ts';
import { uploadHandlers } from './features/uploads/routes.ts';
import { userHandlers } from './features/users/routes.ts';
import type { Environment } from './platform/config.ts';
import { type Api, serve } from './platform/http/serve.ts';
import { createServices } from './platform/services.ts';

export function createApi(env: Environment): Api {
  return serve({
    endpoints,
    handlers: {
      ...systemHandlers,
      ...accountHandlers,
      ...twoFactorHandlers,
      ...catalogueHandlers,
      ...uploadHandlers,
      ...cartHandlers,
      ...checkoutHandlers,
      ...orderHandlers,
      ...adminOrderHandlers,
      ...paymentHandlers,
      ...refundHandlers,
      ...taxHandlers,
      ...contactHandlers,
      ...siteHandlers,
      ...userHandlers,
      ...messageHandlers,
      ...exportHandlers,
      ...statisticsHandlers,
      ...settingsHandlers,
      ...diagnosticsHandlers,
      ...releaseHandlers,
      ...updateHandlers,
      ...licenceHandlers,
      ...tokenHandlers,
      ...importHandlers,
      ...couponHandlers,
      ...bundleHandlers,
      ...saleHandlers,
      ...reviewHandlers,
      ...adaptationHandlers,
      ...discordHandlers,
      ...auditHandlers,
    },
    services: createServices(env),
    witness: auditCall,
    deliverQueued: deliverOutbox,
  });
}
