import { readFile } from 'node:fs/promises';
import { parse } from 'smol-toml';
import * as z from 'zod/mini';

const configSchema = z.object({
  api: z.object({ schemas: z.array(z.string()), max_rows: z.number() }),
  auth: z.object({
    enable_signup: z.boolean(),
    enable_anonymous_sign_ins: z.boolean(),
    enable_refresh_token_rotation: z.boolean(),
    jwt_expiry: z.number(),
    minimum_password_length: z.number(),
  }),
  storage: z.object({ file_size_limit: z.string() }),
});

/** The parts of supabase/config.toml that apply locally. */
export async function readProjectConfig(): Promise<z.infer<typeof configSchema>> {
  const file = new URL('../../../supabase/config.toml', import.meta.url);
  return configSchema.parse(parse(await readFile(file, 'utf8')));
}
