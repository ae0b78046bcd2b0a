import * as z from 'zod/mini';
import { ApiError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { findOwnOrder } from './purchases.ts';

export interface Download {
  url: string;
  fileName: string;
}

export interface Downloader {
  userId: string;
  ip: string;
}

interface Choice {
  item?: string | undefined;
  release?: string | undefined;
}

export const storedFile = z.object({ file_key: z.string(), file_name: z.string() });

export async function signDownload(
  { storage }: Services,
  file: z.output<typeof storedFile>,
): Promise<Download> {
  return {
    url: await storage.downloadUrl(file.file_key, file.file_name),
    fileName: file.file_name,
  };
}

export async function downloadOwnedScript(
  services: Services,
  { userId, ip }: Downloader,
  scriptId: string,
  releaseId?: string,
): Promise<Download> {
  const args = {
    p_user_id: userId,
    p_script_id: scriptId,
    p_ip_address: ip,
    p_release_id: releaseId,
  };
  return signDownload(services, await services.db.ask('take_download', args, storedFile));
}

export async function downloadFromOrder(
  services: Services,
  downloader: Downloader,
  orderId: string,
  { item: itemId, release: releaseId }: Choice,
): Promise<Download> {
  const order = await findOwnOrder(services, downloader.userId, orderId);
  const items = order.items.filter(({ kind }) => kind === 'script');
  const item = itemId
    ? items.find(({ id, script_id }) => itemId === id || itemId === script_id)
    : (items.find(({ licence }) => licence?.status === 'active') ?? items[0]);
  if (!item) throw new ApiError('not_found', 'That script is not part of this purchase.');
  return downloadOwnedScript(services, downloader, item.script_id, releaseId);
}

export async function downloadAsAdmin(
  services: Services,
  scriptId: string,
  releaseId?: string,
): Promise<Download> {
  const args = { p_script_id: scriptId, p_release_id: releaseId };
  const file = await services.db.ask('read_script_file', args, z.nullable(storedFile));
  if (!file) throw new ApiError('not_found', 'This script has no file.');
  return signDownload(services, file);
}
