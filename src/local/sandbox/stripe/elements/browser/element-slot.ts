import type { Appearance } from '@stripe/stripe-js';
import { PaymentElement } from './payment-element.ts';
import { IntegrationError } from './sandbox-api.ts';

/** The one Payment Element that a group of Elements, or a checkout, may have at a time. */
export class ElementSlot {
  #element?: PaymentElement;
  #appearance?: Appearance;

  constructor(appearance?: Appearance) {
    this.#appearance = appearance;
  }

  get(): PaymentElement | null {
    return this.#element?.destroyed === false ? this.#element : null;
  }

  require(): PaymentElement {
    const element = this.get();
    if (!element) throw new IntegrationError('Create and mount a Payment Element first.');
    return element;
  }

  create(): PaymentElement {
    if (this.get()) throw new IntegrationError('There can be only one Payment Element.');
    this.#element = new PaymentElement(this.#appearance);
    return this.#element;
  }

  restyle(appearance: Appearance): void {
    this.#appearance = appearance;
    this.get()?.restyle(appearance);
  }
}
