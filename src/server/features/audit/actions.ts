import type { EndpointId, Endpoints } from '#domain/api/endpoints.ts';
import type { AuditSubject } from '#domain/audit/endpoints.ts';

type AdminWrite = Exclude<
  { [Id in EndpointId]: Endpoints[Id]['access'] extends 'admin' ? Id : never }[EndpointId],
  `GET ${string}`
>;

export type Action = [name: string, subject: AuditSubject];

/** An admin call that is missing here does not compile. Null marks one that changes nothing. */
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
};
