import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { notify } from '#web/ui/notify.ts';

/** A pop-up blocker may refuse the tab, since the click was a request ago. */
function openDownload(url: string): void {
  const tab = window.open(url, '_blank');
  if (tab) tab.opener = null;
  else location.assign(url);
  notify('success', tab ? 'Download started in a new tab' : 'Download started');
}

async function download(requestLink: () => Promise<{ url: string }>): Promise<void> {
  notify('info', 'Starting download...', { duration: 2000 });
  try {
    openDownload((await requestLink()).url);
  } catch (error) {
    notify('error', `Download failed: ${messageOf(error, 'Failed to download script')}`);
  }
}

/** Downloads an owned script. The outcome is told in a toast, so this never rejects. */
export function downloadScript(id: string): Promise<void> {
  return download(() => api('GET /download/script/{id}', { params: { id } }));
}

export function downloadPurchasedItem(purchaseId: string, item: string): Promise<void> {
  return download(() =>
    api('GET /download/purchased/{purchaseId}', { params: { purchaseId }, query: { item } }),
  );
}

export function downloadAdaptation(id: string): Promise<void> {
  return download(() => api('GET /download/adaptation/{id}', { params: { id } }));
}

export function downloadRelease(id: string, release: string): Promise<void> {
  return download(() => api('GET /download/script/{id}', { params: { id }, query: { release } }));
}
