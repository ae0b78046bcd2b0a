import { notify } from './notify.ts';

export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify('success', 'Copied', { duration: 2000 });
  } catch {
    notify('error', 'Your browser did not allow copying. Select the text and copy it yourself.');
  }
}
