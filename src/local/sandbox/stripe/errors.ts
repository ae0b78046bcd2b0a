import { Refusal } from '../books.ts';

interface ErrorDetails {
  status?: number;
  type?: 'invalid_request_error' | 'idempotency_error' | 'api_error';
  code?: string;
  param?: string;
}

/** A refusal in Stripe's shape: a 400 `invalid_request_error` unless the details say otherwise. */
export class StripeRefusal extends Refusal {
  readonly details: ErrorDetails;

  constructor(message: string, details: ErrorDetails = {}) {
    super(message);
    this.details = details;
  }

  toResponse(): Response {
    const { status = 400, type = 'invalid_request_error', code, param } = this.details;
    return Response.json({ error: { type, code, param, message: this.message } }, { status });
  }
}

export function noSuch(kind: string, id: string): StripeRefusal {
  return new StripeRefusal(`No such ${kind}: '${id}'`, { status: 404, code: 'resource_missing' });
}

/** For what Stripe would accept: ignoring it silently would let untested behaviour pass. */
export function notSimulated(what: string, param: string): StripeRefusal {
  return new StripeRefusal(`The sandbox does not simulate ${what}.`, { param });
}

export function serverError(message = 'The sandbox failed this request on purpose.'): Response {
  return new StripeRefusal(message, { status: 500, type: 'api_error' }).toResponse();
}
