import { setTimeout as delay } from 'node:timers/promises';
import type { Journal } from '#local/shared/journal.ts';

/** `hold` keeps new events until the mode delivers again; `drop` loses them; `repeat` sends each twice. */
export const WEBHOOK_MODES = ['deliver', 'hold', 'drop', 'repeat'] as const;
export type WebhookMode = (typeof WEBHOOK_MODES)[number];

interface WebhookEvent {
  id: string;
  provider: string;
  type: string;
  /** The id of what the event is about, such as a Checkout Session. */
  objectId: string;
}

export interface Delivery extends WebhookEvent {
  status: 'pending' | 'held' | 'dropped' | 'delivered';
  attempts: number;
  /** The store's latest HTTP status; null when it has not answered. */
  lastResponse: number | null;
}

interface Endpoint {
  url: string;
  /** Called for each attempt, since signatures carry the time. */
  sign(body: string): Record<string, string>;
}

export interface WebhookQueue {
  /** Names the provider's endpoint, and resumes whatever an earlier run left undelivered. */
  connect(provider: string, endpoint: Endpoint): void;
  enqueue(event: WebhookEvent, body: string): void;
  /** Does the work as one transaction, then waits for the first attempt at each event it sent. */
  announcing<Result>(work: () => Result): Promise<Result>;
  bodyOf(id: string): string | undefined;
  /** One attempt now, whatever the mode and whether or not the event was delivered before. */
  deliver(id: string): Promise<Delivery>;
  mode(): WebhookMode;
  setMode(mode: WebhookMode): void;
  list(): Delivery[];
  stop(): Promise<void>;
}

const ATTEMPT_TIMEOUT_MS = 10_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 30_000;
/** Spaces out a backlog, which would otherwise reach the store all at once. */
const BACKLOG_GAP_MS = 20;

const STATUS_ON_ARRIVAL: Record<WebhookMode, Delivery['status']> = {
  deliver: 'pending',
  repeat: 'pending',
  hold: 'held',
  drop: 'dropped',
};

export function createWebhookQueue(journal: Journal): WebhookQueue {
  const deliveries = journal.table<Delivery>('webhook-deliveries');
  const bodies = journal.table<string>('webhook-bodies');
  const modes = journal.table<WebhookMode>('webhook-mode');
  const endpoints = new Map<string, Endpoint>();
  const timers = new Map<string, NodeJS.Timeout>();
  const underWay = new Map<string, Promise<void>>();
  const stopping = new AbortController();

  const currentMode = (): WebhookMode => modes.get('current') ?? 'deliver';

  function deliveryOf(id: string): Delivery {
    const delivery = deliveries.get(id);
    if (!delivery) throw new Error(`No event has the id ${id}.`);
    return delivery;
  }

  async function post({ id, provider }: Delivery): Promise<number | null> {
    const endpoint = endpoints.get(provider);
    const body = bodies.get(id);
    if (!endpoint || body === undefined) return null;
    const headers = { 'Content-Type': 'application/json; charset=utf-8', ...endpoint.sign(body) };
    const signal = AbortSignal.any([stopping.signal, AbortSignal.timeout(ATTEMPT_TIMEOUT_MS)]);
    try {
      const request = { method: 'POST', redirect: 'manual', headers, body, signal } as const;
      const response = await fetch(endpoint.url, request);
      await response.arrayBuffer();
      return response.status;
    } catch {
      return null;
    }
  }

  async function deliver(id: string): Promise<Delivery> {
    const lastResponse = await post(deliveryOf(id));
    const before = deliveryOf(id);
    if (stopping.signal.aborted) return before;
    const accepted = lastResponse !== null && lastResponse >= 200 && lastResponse < 300;
    const status = accepted ? 'delivered' : before.status;
    deliveries.put(id, { ...before, status, attempts: before.attempts + 1, lastResponse });
    return deliveryOf(id);
  }

  async function attempt(id: string): Promise<void> {
    // The transaction that enqueued the event has ended after this, and may have been undone.
    await delay(0);
    if (deliveries.get(id)?.status !== 'pending') return;
    const { status, attempts } = await deliver(id);
    if (status === 'pending') {
      schedule(id, Math.min(FIRST_RETRY_MS * 2 ** (attempts - 1), LONGEST_RETRY_MS));
    } else if (currentMode() === 'repeat') {
      await deliver(id);
    }
  }

  function start(id: string): void {
    timers.delete(id);
    const running = attempt(id)
      .catch((error: unknown) => console.error(`The sandbox could not send event ${id}:`, error))
      .finally(() => underWay.delete(id));
    underWay.set(id, running);
  }

  function schedule(id: string, delayMs: number): void {
    if (!stopping.signal.aborted) timers.set(id, setTimeout(start, delayMs, id));
  }

  function resume(backlog: Delivery[]): void {
    for (const [index, delivery] of backlog.entries()) {
      if (delivery.status === 'held')
        deliveries.put(delivery.id, { ...delivery, status: 'pending' });
      schedule(delivery.id, index * BACKLOG_GAP_MS);
    }
  }

  return {
    deliver,
    connect(provider, endpoint) {
      endpoints.set(provider, endpoint);
      resume(
        deliveries.all().filter((row) => row.provider === provider && row.status === 'pending'),
      );
    },
    enqueue(event, body) {
      const status = STATUS_ON_ARRIVAL[currentMode()];
      journal.transaction(() => {
        bodies.put(event.id, body);
        deliveries.put(event.id, { ...event, status, attempts: 0, lastResponse: null });
      });
      if (status === 'pending') start(event.id);
    },
    async announcing(work) {
      const earlier = new Set(underWay.values());
      const result = journal.transaction(work);
      await Promise.all([...underWay.values()].filter((running) => !earlier.has(running)));
      return result;
    },
    bodyOf: (id) => bodies.get(id),
    mode: currentMode,
    setMode(mode) {
      journal.transaction(() => {
        modes.put('current', mode);
        if (STATUS_ON_ARRIVAL[mode] !== 'pending') return;
        resume(deliveries.all().filter(({ status }) => status === 'held'));
      });
    },
    list: () => deliveries.all(),
    async stop() {
      stopping.abort();
      timers.forEach(clearTimeout);
      await Promise.all(underWay.values());
    },
  };
}
