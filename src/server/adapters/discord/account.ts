import * as z from 'zod/mini';

export interface DiscordAccount {
  id: string;
  username: string;
  displayName: string;
}

/** Discord's user object. */
export const account: z.ZodMiniType<DiscordAccount> = z.pipe(
  z.object({ id: z.string(), username: z.string(), global_name: z.nullish(z.string()) }),
  z.transform(({ id, username, global_name }) => ({
    id,
    username,
    displayName: global_name ?? username,
  })),
);
