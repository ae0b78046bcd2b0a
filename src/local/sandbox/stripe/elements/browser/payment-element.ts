import type { Appearance } from '@stripe/stripe-js';
import {
  CARD_FRAME_PATH,
  type FrameCommand,
  type FrameEvent,
  type PaymentView,
} from '../protocol.ts';
import { createFrame, IntegrationError, SANDBOX_ORIGIN } from './sandbox-api.ts';

type Handler = (event: object) => void;

/** The store's handle on the card form, whose fields are in a frame on the sandbox's origin. */
export class PaymentElement {
  #handlers = new Map<string, Map<Handler, 'always' | 'once'>>();
  #mounted?: { frame: HTMLIFrameElement; listening: AbortController; ready: boolean };
  #appearance: Appearance;
  destroyed = false;

  constructor(appearance: Appearance = {}) {
    this.#appearance = appearance;
  }

  mount(target: string | HTMLElement): void {
    const container = typeof target === 'string' ? document.querySelector(target) : target;
    if (this.destroyed) throw new IntegrationError('This Element has been destroyed.');
    if (this.#mounted) throw new IntegrationError('This Element is mounted already.');
    if (!container?.isConnected)
      throw new IntegrationError('The place to mount in is not in the page.');
    const listening = new AbortController();
    const frame = createFrame(
      CARD_FRAME_PATH,
      'Secure payment input frame',
      listening.signal,
      (event) => this.#hear(event),
    );
    this.#mounted = { frame, listening, ready: false };
    container.replaceChildren(frame);
  }

  unmount(): void {
    this.#mounted?.listening.abort();
    this.#mounted?.frame.remove();
    this.#mounted = undefined;
  }

  destroy(): void {
    this.unmount();
    this.destroyed = true;
  }

  on(type: string, handler: Handler): this {
    this.#handlersOf(type).set(handler, 'always');
    return this;
  }

  once(type: string, handler: Handler): this {
    this.#handlersOf(type).set(handler, 'once');
    return this;
  }

  off(type: string, handler?: Handler): this {
    if (handler) this.#handlersOf(type).delete(handler);
    else this.#handlersOf(type).clear();
    return this;
  }

  focus(): void {
    void this.ask({ kind: 'focus' });
  }

  clear(): void {
    void this.ask({ kind: 'clear' });
  }

  restyle(appearance: Appearance): void {
    this.#appearance = appearance;
    if (this.#mounted?.ready) void this.ask({ kind: 'style', appearance });
  }

  emit(type: string, details: object = {}): void {
    const handlers = this.#handlersOf(type);
    for (const [handler, times] of [...handlers]) {
      if (times === 'once') handlers.delete(handler);
      handler({ elementType: 'payment', ...details });
    }
  }

  ask(command: FrameCommand): Promise<PaymentView> {
    const frameWindow = this.#mounted?.ready && this.#mounted.frame.contentWindow;
    if (!frameWindow) throw new IntegrationError('The Payment Element is not mounted and ready.');
    const { port1, port2 } = new MessageChannel();
    frameWindow.postMessage(command, SANDBOX_ORIGIN, [port2]);
    return new Promise((resolve) => {
      port1.onmessage = ({ data }: MessageEvent<PaymentView>) => resolve(data);
    });
  }

  #handlersOf(type: string): Map<Handler, 'always' | 'once'> {
    const handlers = this.#handlers.get(type) ?? new Map<Handler, 'always' | 'once'>();
    this.#handlers.set(type, handlers);
    return handlers;
  }

  #hear(event: FrameEvent): void {
    const mounted = this.#mounted;
    if (!mounted) return;
    switch (event.kind) {
      case 'resize':
        mounted.frame.style.height = `${event.height}px`;
        break;
      case 'submit':
        mounted.frame.closest('form')?.requestSubmit();
        break;
      case 'change': {
        const { empty, complete } = event;
        this.emit('change', { empty, complete, collapsed: false, value: { type: 'card' } });
        break;
      }
      case 'ready':
        mounted.ready = true;
        this.restyle(this.#appearance);
        this.emit('ready');
        break;
      default:
        this.emit(event.kind);
    }
  }
}
