import * as z from 'zod/mini';
import type { Witness } from '../../platform/http/serve.ts';
import { describeError } from '../../platform/log.ts';
import { type Action, actions } from './actions.ts';

const created = z.object({ data: z.object({ id: z.string() }) });
const actionById: Record<string, Action | null | undefined> = actions;

/** The entry is written before the change, so that no change can be made without one. */
export const auditCall: Witness = async ({ id, caller, params }, { db, log }, handle) => {
  const action = actionById[id];
  if (!action || !caller) return handle();

  const [name, p_kind] = action;
  const p_action = 'apiToken' in caller ? `${name} with token “${caller.apiToken.name}”` : name;
  const args = { p_actor_id: caller.user.id, p_action, p_kind, p_id: params.id };
  const entryId = await db.ask('begin_audit', args, z.uuid());
  const finish = (p_succeeded: boolean, p_created_id?: string) =>
    db
      .run('finish_audit', { p_id: entryId, p_succeeded, p_created_id })
      .catch((error: unknown) => log.warn('audit_unfinished', { error: describeError(error) }));

  try {
    const reply = await handle();
    await finish(true, created.safeParse(reply).data?.data.id);
    return reply;
  } catch (error) {
    await finish(false);
    throw error;
  }
};
