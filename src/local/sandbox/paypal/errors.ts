import { randomBytes } from 'node:crypto';
import { Refusal } from '../books.ts';

const KINDS = {
  400: { name: 'INVALID_REQUEST', message: 'The request is malformed or breaks the schema.' },
  401: {
    name: 'AUTHENTICATION_FAILURE',
    message: 'The access token is missing, wrong or expired.',
  },
  404: { name: 'RESOURCE_NOT_FOUND', message: 'There is no such resource.' },
  415: { name: 'UNSUPPORTED_MEDIA_TYPE', message: 'The body must be JSON.' },
  422: { name: 'UNPROCESSABLE_ENTITY', message: 'The request breaks a business rule.' },
  500: { name: 'INTERNAL_SERVER_ERROR', message: 'The request could not be completed.' },
};

/** A refusal in PayPal's shape, whose `details[0].issue` names the cause. */
export class PayPalRefusal extends Refusal {
  readonly status: keyof typeof KINDS;
  readonly issue: string;
  readonly field: string | undefined;

  constructor(status: keyof typeof KINDS, issue: string, description: string, field?: string) {
    super(description);
    this.status = status;
    this.issue = issue;
    this.field = field;
  }

  toResponse(): Response {
    const { status, issue, field, message: description } = this;
    const debug_id = randomBytes(6).toString('hex');
    return Response.json(
      { ...KINDS[status], debug_id, details: [{ field, issue, description }] },
      { status },
    );
  }
}

export function unprocessable(issue: string, description: string, field?: string): PayPalRefusal {
  return new PayPalRefusal(422, issue, description, field);
}

export function noSuch(kind: string, id: string): PayPalRefusal {
  return new PayPalRefusal(404, 'INVALID_RESOURCE_ID', `No ${kind} has the id ${id}.`);
}

export function serverError(message = 'The sandbox failed this request on purpose.'): Response {
  return new PayPalRefusal(500, 'INTERNAL_SERVER_ERROR', message).toResponse();
}
