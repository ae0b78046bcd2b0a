import { api } from '#web/api/client.ts';

/** A tab of its own, since leaving this one would raise the warning about unsaved changes. */
export async function downloadScriptFile(id: string, release?: string): Promise<void> {
  const { url } = await api('GET /admin/scripts/{id}/file', { params: { id }, query: { release } });
  const tab = window.open(url, '_blank');
  if (tab) tab.opener = null;
  else location.assign(url);
}
