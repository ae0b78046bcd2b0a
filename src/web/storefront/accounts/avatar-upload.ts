import { imageTypes, MAX_AVATAR_BYTES } from '#domain/uploads/upload-kinds.ts';
import { addressOf, headersFor } from '#web/api/call-rules.ts';
import { sendWithProgress } from '#web/api/upload.ts';
import { withToken } from '#web/api/with-token.ts';

/** A first look, to spare a pointless upload. The server judges the bytes. */
export function problemWithAvatar(file: File): string | undefined {
  if (!imageTypes.includes(file.type)) return 'Please select an image file';
  return file.size > MAX_AVATAR_BYTES ? 'Image size must be less than 2MB' : undefined;
}

export async function uploadAvatar(
  file: File,
  onProgress: (percent: number) => void,
): Promise<void> {
  const body = new FormData();
  body.set('avatar', file);
  const address = addressOf({ id: 'POST /user/upload-avatar' });
  await withToken((token) =>
    sendWithProgress({ ...address, headers: headersFor(token), body, onProgress }),
  );
}
