import * as z from 'zod/mini';
import { type NoticeProgress, noticeProgress } from '#domain/updates/endpoints.ts';
import { openMailPool, RecipientRefused } from '../../adapters/mail/smtp.ts';
import { describeError, redact } from '../../platform/log.ts';
import type { Services } from '../../platform/services.ts';
import type { BulkKind, ItemResult } from '../bulk/job.ts';
import { postToChat } from '../integrations/chat.ts';
import { requireMailServer, toMail } from '../integrations/mail.ts';
import type { Settings } from '../store/settings.ts';
import { releaseChatMessage, releaseLetter, releaseNews } from './announcements.ts';
import { unsubscribeToken } from './subscription.ts';

const owner = z.object({ licence_id: z.uuid(), user_id: z.uuid(), email: z.string() });
const notice = z.nullable(z.extend(releaseNews, { owners: z.array(owner) }));
const announcement = z.object({ release_id: z.uuid() });

/** This many refusals with no success point at the sender's account, and not at the addresses. */
const SUSPICIOUS_REFUSALS = 5;

function readNotice(
  { db }: Services,
  releaseId: string,
  licenceIds: string[],
): Promise<z.output<typeof notice>> {
  return db.ask(
    'read_release_notice',
    { p_release_id: releaseId, p_licence_ids: licenceIds },
    notice,
  );
}

function doubtRefusals(results: ItemResult[]): ItemResult[] {
  const refusals = results.filter(({ outcome }) => outcome === 'failed').length;
  if (refusals < SUSPICIOUS_REFUSALS || results.some(({ outcome }) => outcome === 'done'))
    return results;
  return results.map((result) =>
    result.outcome === 'failed' ? { ...result, outcome: 'retry' } : result,
  );
}

/** The job's subject is a release, and each key is a licence. */
export const releaseNotices: BulkKind = {
  batchSize: 21,

  async open({ subject: releaseId, settings }, services) {
    const pool = await openMailPool(requireMailServer(services, settings));

    async function tell(key: string, news: z.output<typeof notice>): Promise<ItemResult> {
      const reader = news?.owners.find(({ licence_id }) => licence_id === key);
      if (!news || !reader) return { key, outcome: 'skipped' };
      const letter = releaseLetter(news, reader.email, unsubscribeToken(services, reader.user_id));
      try {
        await pool.send(await toMail(services, settings, `${releaseId}.${key}`, letter));
        return { key, outcome: 'done' };
      } catch (cause) {
        const outcome = cause instanceof RecipientRefused ? 'failed' : 'retry';
        return { key, outcome, error: redact(describeError(cause)) };
      }
    }

    return {
      async work(keys) {
        const news = await readNotice(services, releaseId, keys);
        return doubtRefusals(await Promise.all(keys.map((key) => tell(key, news))));
      },
      close: () => pool.close(),
    };
  },
};

/** Reads the release afresh, since it may have been withdrawn while the post waited. */
export async function announceRelease(
  services: Services,
  settings: Settings,
  payload: unknown,
): Promise<void> {
  const news = await readNotice(services, announcement.parse(payload).release_id, []);
  if (!news) return;
  await postToChat(services, settings, 'release_webhook_url', releaseChatMessage(news, services));
}

export function listNotices({ db }: Services, scriptId: string): Promise<NoticeProgress[]> {
  return db.ask('list_release_notices', { p_script_id: scriptId }, z.array(noticeProgress));
}
