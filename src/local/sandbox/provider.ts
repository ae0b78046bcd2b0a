import type { HttpBindings } from '@hono/node-server';
import type { Hono } from 'hono';
import type { Journal } from '#local/shared/journal.ts';
import type { Books } from './books.ts';
import type { Faults } from './faults.ts';
import type { WebhookQueue } from './webhook-queue.ts';

export type Routes = Hono<{ Bindings: HttpBindings }>;

/** What the sandbox lends to each simulated payment provider. */
export interface ProviderContext {
  sandboxUrl: string;
  storeUrl: string;
  journal: Journal;
  webhooks: WebhookQueue;
  faults: Faults;
}

export interface Provider<Setting extends string> {
  /** The settings that point the store at this provider. */
  env: Record<Setting, string>;
  /** Its API and its pages for buyers. */
  routes: Routes;
  /** Its part of the control API. */
  controlRoutes: Routes;
  books: Books;
  /** Does whatever the passing of time has made due. */
  catchUp(): void;
}
