import type { Beacon } from '#domain/statistics/endpoints.ts';

/** Unlike `navigator.sendBeacon`, this can leave out the cookies and the page's address. */
export function sendBeacon(beacon: Beacon): void {
  fetch('/api/beacon', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(beacon),
    credentials: 'omit',
    referrer: '',
    keepalive: true,
  })
    // An unread reply would keep the request open.
    .then((reply) => reply.text())
    .catch(() => undefined);
}
