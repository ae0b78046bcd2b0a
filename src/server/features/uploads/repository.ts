import * as z from 'zod/mini';
import { type UploadKind, uploadKinds } from '#domain/uploads/upload-kinds.ts';
import type { Database } from '../../adapters/supabase/database.ts';

const upload = z.object({
  id: z.uuid(),
  kind: z.enum(uploadKinds),
  file_name: z.string(),
  stored_key: z.nullable(z.string()),
});

export type Upload = z.output<typeof upload>;

export function insertUpload(db: Database, kind: UploadKind, fileName: string): Promise<string> {
  return db.ask('begin_upload', { p_kind: kind, p_file_name: fileName }, z.uuid());
}

export function readUpload(db: Database, id: string): Promise<Upload | null> {
  return db.ask('read_upload', { p_id: id }, z.nullable(upload));
}

export function markAccepted(db: Database, id: string, key: string, size: number): Promise<void> {
  return db.run('accept_upload', { p_id: id, p_stored_key: key, p_file_size: size });
}
