import * as z from 'zod/mini';
import { ApiError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { findOwnOrder } from './purchases.ts';

export interface Download {
  url: string;
  fileName: string;
}

interface Downloader {
  userId: string;
  ip: string;
}

const release = z.object({ file_key: z.string(), file_name: z.string() });

async function sign({ storage }: Services, file: z.output<typeof release>): Promise<Download> {
  return {
    url: await storage.downloadUrl(file.file_key, file.file_name),
    fileName: file.file_name,
  };
}

export async function downloadOwnedScript(
  services: Services,
  { userId, ip }: Downloader,
  scriptId: string,
): Promise<Download> {
  const args = { p_user_id: userId, p_script_id: scriptId, p_ip_address: ip };
  return sign(services, await services.db.ask('take_download', args, release));
}

export async function downloadFromOrder(
  services: Services,
  downloader: Downloader,
  orderId: string,
  itemId: string | undefined,
): Promise<Download> {
  const { items } = await findOwnOrder(services, downloader.userId, orderId);
  const item = itemId
    ? items.find(({ id, script_id }) => itemId === id || itemId === script_id)
    : (items.find(({ licence }) => licence?.status === 'active') ?? items[0]);
  if (!item) throw new ApiError('not_found', 'That script is not part of this purchase.');
  return downloadOwnedScript(services, downloader, item.script_id);
}

export async function downloadAsAdmin(services: Services, scriptId: string): Promise<Download> {
  const args = { p_script_id: scriptId };
  const file = await services.db.ask('read_script_file', args, z.nullable(release));
  if (!file) throw new ApiError('not_found', 'This script has no file.');
  return sign(services, file);
}
