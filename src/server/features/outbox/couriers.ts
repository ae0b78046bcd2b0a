import * as z from 'zod/mini';
import { triggerBuild } from '../../adapters/netlify/build-hook.ts';
import { buckets } from '../../adapters/supabase/storage.ts';
import type { Letter } from '../../platform/mail/letter.ts';
import type { Services } from '../../platform/services.ts';
import { accountLinkLetter, accountNoticeLetter } from '../accounts/mail.ts';
import {
  adaptationDeclinedLetter,
  adaptationDeliveredLetter,
  adaptationRequestedLetter,
} from '../adaptations/mail.ts';
import { wakeBulkWorker } from '../bulk/wake.ts';
import { contactLetter } from '../contact/mail.ts';
import { deliverRoles } from '../discord/queues.ts';
import { disputeLetter } from '../disputes/mail.ts';
import { chatMessage, postToChat } from '../integrations/chat.ts';
import { licenceEvent, tellLicensing } from '../integrations/licensing.ts';
import { sendLetter } from '../integrations/mail.ts';
import { receiptLetter } from '../orders/mail.ts';
import { refundDeclinedLetter, refundMadeLetter, refundRequestedLetter } from '../refunds/mail.ts';
import { reviewAnsweredLetter, reviewWrittenLetter } from '../reviews/mail.ts';
import type { Settings } from '../store/settings.ts';
import { announceRelease } from '../updates/notices.ts';
import type { Task } from './repository.ts';

/** Delivers one kind of task, or throws. It may be run more than once for a task. */
type Courier = (task: Task, services: Services, settings: Settings) => Promise<void>;

const discardedFiles = z.object({ bucket: z.enum(buckets), keys: z.array(z.string()) });

function mail(write: (payload: unknown, services: Services) => Letter): Courier {
  return ({ id, payload }, services, settings) =>
    sendLetter(services, settings, id, write(payload, services));
}

export const couriers: Record<string, Courier> = {
  account_link: mail(accountLinkLetter),
  account_notice: mail(accountNoticeLetter),
  contact_message: mail(contactLetter),
  receipt: mail(receiptLetter),
  refund_requested: mail(refundRequestedLetter),
  refund_declined: mail(refundDeclinedLetter),
  refund_made: mail(refundMadeLetter),
  dispute_changed: mail(disputeLetter),
  review_written: mail(reviewWrittenLetter),
  review_answered: mail(reviewAnsweredLetter),
  adaptation_requested: mail(adaptationRequestedLetter),
  adaptation_delivered: mail(adaptationDeliveredLetter),
  adaptation_declined: mail(adaptationDeclinedLetter),

  chat_message: ({ payload }, services, settings) =>
    postToChat(services, settings, 'chat_webhook_url', chatMessage(payload, services)),

  release_chat_message: ({ payload }, services, settings) =>
    announceRelease(services, settings, payload),

  wake_bulk_worker: (_task, services) => wakeBulkWorker(services),

  licence_event({ id, payload }, services, settings) {
    if (!settings.licensing_enabled) throw new Error('The licensing service is switched off.');
    return tellLicensing(services, settings, licenceEvent(id, payload));
  },
  discord_roles: ({ payload }, services) => deliverRoles(services, payload),

  discard_files({ payload }, { storage }) {
    const { bucket, keys } = discardedFiles.parse(payload);
    return storage.remove(bucket, keys);
  },

  rebuild_site(_task, { config }) {
    if (config.rebuilds.hookUrl === null) throw new Error('BUILD_HOOK_URL is missing');
    return triggerBuild(config.rebuilds.hookUrl);
  },
};
