import * as z from 'zod/mini';
import { adminReview } from '#domain/reviews/review.ts';
import type { Letter } from '../../platform/mail/letter.ts';

const writtenTask = z.extend(adminReview, { to: z.string() });
const answeredTask = z.extend(writtenTask, { reply: z.string() });

export function reviewWrittenLetter(payload: unknown): Letter {
  const { to, author, stars, body, version, script_id, script_name } = writtenTask.parse(payload);
  return {
    to,
    subject: `New ${stars}-star review of ${script_name}`,
    blocks: [
      { text: `${author} gave ${stars} out of 5 stars to ${script_name} v${version}.` },
      ...(body ? [{ quote: body }] : []),
      { button: 'Read and reply', path: `/admin/reviews?script=${script_id}` },
    ],
  };
}

export function reviewAnsweredLetter(payload: unknown): Letter {
  const { to, reply, script_id, script_name } = answeredTask.parse(payload);
  return {
    to,
    subject: `We replied to your review of ${script_name}`,
    blocks: [
      { text: `Thank you for reviewing ${script_name}. We replied:` },
      { quote: reply },
      { button: 'View your review', path: `/packages/${script_id}#reviews` },
    ],
  };
}
