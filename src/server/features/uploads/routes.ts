import type { uploadEndpoints } from '#domain/uploads/endpoints.ts';
import type { Handlers } from '../../platform/http/handlers.ts';
import { beginUpload } from './begin-upload.ts';

export const uploadHandlers: Handlers<typeof uploadEndpoints> = {
  async 'POST /admin/uploads'({ body }, services) {
    const id = await beginUpload(services, body);
    return { status: 201, data: { id, url: await services.storage.uploadUrl(id) } };
  },
};
