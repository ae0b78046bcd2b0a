import type { EndpointId, Endpoints } from '#domain/api/endpoints.ts';
import type { AuditSubject } from '#domain/audit/endpoints.ts';

export type Action = [name: string, subject: AuditSubject];

type AdminWrite = Exclude<
  {
    [Id in EndpointId]: Endpoints[Id]['access'] extends 'admin' | 'token' ? Id : never;
  }[EndpointId],
  `GET ${string}`
>;

/** A missing admin call does not compile. Null marks a call that changes nothing. */
export const actions: Record<AdminWrite, Action | null> = {
  'POST /scripts': ['Created script', 'script'],
  'PUT /scripts/{id}': ['Edited script', 'script'],
  'DELETE /scripts/{id}': ['Deleted script', 'script'],
  'POST /admin/uploads': null,
  'POST /scripts/categories': ['Created category', 'category'],
  'PUT /scripts/categories/{id}': ['Edited category', 'category'],
  'DELETE /scripts/categories/{id}': ['Deleted category', 'category'],

  'PUT /admin/purchases/{id}/status': ['Set order status', 'order'],
  'PUT /admin/purchases/{id}/notes': ['Edited order notes', 'order'],
  'POST /admin/purchases/{id}/resend-receipt': ['Resent receipt', 'order'],
  'POST /admin/purchases/{id}/reconcile': ['Checked order with provider', 'order'],
  'POST /admin/purchases/{id}/refunds': ['Refunded', 'order'],
  'POST /admin/refund-requests/{id}/approve': ['Approved refund request', 'order'],
  'POST /admin/refund-requests/{id}/decline': ['Declined refund request', 'order'],
  'POST /admin/disputes/{id}/evidence': ['Staged dispute evidence', 'order'],
  'DELETE /admin/alerts/{id}': ['Dismissed alert', 'alert'],

  'POST /admin/users': ['Invited user', 'user'],
  'POST /admin/users/{id}/invitation': ['Resent invitation', 'user'],
  'PUT /admin/users/{id}/role': ['Set role', 'user'],
  'PUT /admin/users/{id}/status': ['Set user status', 'user'],
  'PUT /admin/users/{id}/notes': ['Edited user notes', 'user'],
  'POST /admin/users/{id}/licences': ['Granted script', 'user'],
  'DELETE /admin/users/{id}/licences/{licenceId}': ['Revoked script', 'user'],
  'DELETE /admin/users/{id}': ['Deleted user', 'user'],
  'PUT /admin/messages/{id}': ['Marked message', 'message'],
  'DELETE /admin/messages/{id}': ['Deleted message', 'message'],

  'PUT /admin/settings': ['Changed settings', 'settings'],
  'PUT /admin/two-factor': ['Changed two-factor requirement', 'settings'],
  'PUT /admin/tax': ['Changed tax settings', 'settings'],
  'PUT /admin/currency': ['Changed currency and prices', 'settings'],
  'POST /admin/settings/test': null,
  'POST /admin/site/rebuild': ['Asked for a rebuild', 'system'],
  'POST /admin/diagnostic/webhooks/{id}/retry': ['Retried webhook', 'system'],
  'POST /admin/diagnostic/outbox/{id}/retry': ['Retried outbox task', 'system'],

  'POST /admin/uploads/{id}/inspection': null,
  'POST /admin/scripts/{id}/releases': ['Published release', 'script'],
  'PUT /admin/scripts/{id}/releases/{releaseId}': ['Edited release', 'script'],
  'POST /admin/scripts/{id}/releases/{releaseId}/withdraw': ['Withdrew release', 'script'],
  'POST /admin/scripts/{id}/releases/{releaseId}/restore': ['Restored release', 'script'],
  'POST /admin/scripts/{id}/releases/{releaseId}/make-current': [
    'Changed current release',
    'script',
  ],

  'POST /admin/licences/find': null,
  'PUT /admin/server-limits': ['Set server limit', 'settings'],
  'PUT /admin/server-limits/{id}': ['Set server limit', 'script'],

  'POST /admin/tokens': ['Created API token', 'token'],
  'DELETE /admin/tokens/{id}': ['Revoked API token', 'token'],
  'POST /publish/{id}/uploads': null,
  'POST /publish/{id}/releases': ['Published release', 'script'],

  'POST /admin/imports': ['Imported file', 'import'],
  // The import's one entry stands for all of its batches.
  'POST /admin/imports/{id}/products': null,
  'POST /admin/imports/{id}/sales': null,
  'POST /admin/imports/preview': null,
  'POST /admin/past-buyers/find': null,
  'POST /admin/past-buyers/erase': ['Erased past buyer', 'import'],

  'POST /admin/coupons': ['Created coupon', 'coupon'],
  'PUT /admin/coupons/{id}': ['Changed coupon', 'coupon'],
  'PUT /admin/coupons/{id}/active': ['Switched coupon on or off', 'coupon'],
  'DELETE /admin/coupons/{id}': ['Deleted coupon', 'coupon'],

  'POST /admin/bundles': ['Created bundle', 'bundle'],
  'PUT /admin/bundles/{id}': ['Edited bundle', 'bundle'],
  'DELETE /admin/bundles/{id}': ['Deleted bundle', 'bundle'],

  'PUT /admin/sale': ['Set store-wide sale', 'sale'],
  'DELETE /admin/sale': ['Ended store-wide sale', 'sale'],

  'PUT /admin/reviews/{id}/reply': ['Replied to review', 'review'],
  'DELETE /admin/reviews/{id}/reply': ['Removed reply to review', 'review'],
  'PUT /admin/reviews/{id}/hidden': ['Hid review', 'review'],
  'DELETE /admin/reviews/{id}/hidden': ['Showed review again', 'review'],

  'POST /admin/adaptations/{id}/deliver': ['Delivered adaptation', 'adaptation'],
  'POST /admin/adaptations/{id}/decline': ['Declined adaptation', 'adaptation'],
  'PUT /admin/adaptation-settings': ['Changed adaptation settings', 'adaptation'],

  'PUT /admin/discord': ['Changed Discord connection', 'settings'],
  'PUT /admin/discord/roles': ['Changed Discord roles', 'settings'],
  'POST /admin/discord/test': null,
  'POST /admin/discord/sync': ['Synced Discord roles', 'settings'],
  'DELETE /admin/users/{id}/discord': ['Unlinked Discord', 'user'],
};
