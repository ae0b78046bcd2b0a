import * as z from 'zod/mini';
import type { EndpointTable } from '../api/endpoint.ts';
import { contactInput } from './form.ts';

export const contactEndpoints = {
  'POST /contact': {
    summary: 'Send the seller a message',
    access: 'public',
    body: contactInput,
    reply: z.object({ success: z.literal(true), message: z.string() }),
  },
} as const satisfies EndpointTable;
