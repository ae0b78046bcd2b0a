import { createHash } from 'node:crypto';
import { fileTypeFromBuffer } from 'file-type';
import type { HonoRequest } from 'hono';
import type Stripe from 'stripe';
import { nowInSeconds } from '../clock.ts';
import { newId, type Account } from './account.ts';
import { notSimulated, StripeRefusal } from './errors.ts';
import { performOnce } from './idempotency.ts';

const EVIDENCE_TYPES = ['pdf', 'jpg', 'png'];

/** Takes a file of dispute evidence, and keeps its description but not its contents. */
export async function uploadFile(account: Account, request: HonoRequest): Promise<Response> {
  const { file, purpose, ...others } = await request.parseBody();
  const [other] = Object.keys(others);
  if (other !== undefined) throw notSimulated(other, other);
  if (purpose !== 'dispute_evidence') throw notSimulated('files with that purpose', 'purpose');
  if (!(file instanceof File)) {
    throw new StripeRefusal('Missing required param: file.', {
      code: 'parameter_missing',
      param: 'file',
    });
  }
  const bytes = await file.bytes();
  const type = (await fileTypeFromBuffer(bytes))?.ext;
  if (!type || !EVIDENCE_TYPES.includes(type)) {
    throw new StripeRefusal('Evidence must be a PDF, JPEG or PNG file.', { param: 'file' });
  }

  const params = new URLSearchParams({ file: createHash('sha256').update(bytes).digest('hex') });
  const keyed = { key: request.header('Idempotency-Key'), path: request.path, params };
  return performOnce(account.journal, keyed, () => {
    const upload: Stripe.File = {
      id: newId('file'),
      object: 'file',
      created: nowInSeconds(),
      expires_at: null,
      filename: file.name,
      purpose,
      size: file.size,
      title: null,
      type,
      url: null,
    };
    account.files.put(upload.id, upload);
    return upload;
  });
}
