import * as z from 'zod/mini';
import type { EndpointTable } from '../api/endpoint.ts';
import { requiredText } from '../api/fields.ts';
import { uploadKinds } from './upload-kinds.ts';

export const uploadEndpoints = {
  'POST /admin/uploads': {
    summary: 'Get a signed URL to PUT one file to; then name the id when saving a script',
    access: 'admin',
    body: z.object({
      kind: z.enum(uploadKinds, 'kind must be image or script'),
      name: requiredText('File name', 200),
      size: z.int('size must be a number of bytes').check(z.positive('The file is empty')),
    }),
    reply: z.object({ id: z.uuid(), url: z.string() }),
  },
} as const satisfies EndpointTable;
