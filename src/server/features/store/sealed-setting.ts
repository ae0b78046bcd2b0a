import type { Services } from '../../platform/services.ts';

/** The label is sealed in with the value, so that the value opens for that one use alone. */
export function sealSetting({ secrets }: Services, label: string, value: string): string {
  return secrets.seal('setting', label + value);
}

/** Null if it is unset, or was sealed with another key or under another label. */
export function openSetting({ secrets }: Services, label: string, sealed?: string): string | null {
  const opened = sealed && secrets.unseal('setting', sealed);
  return opened?.startsWith(label) ? opened.slice(label.length) : null;
}
