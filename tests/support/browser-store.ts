import { expect } from '@playwright/test';
import { createClient } from '@supabase/supabase-js';
import { readRunningFile } from '#local/store/running-file.ts';

interface Mail {
  to: string;
  subject: string;
  text: string;
  html: string;
}

/** The store that global-setup.ts started, or was pointed at. */
export function connectToStore() {
  const { E2E_STORE_URL: url = '', E2E_STORE_DATA: dataDir = '' } = process.env;
  const { env, demoPassword, supabasePublishableKey, sandboxUrl, inboxUrl } =
    readRunningFile(dataDir);
  if (!demoPassword || !supabasePublishableKey || !sandboxUrl || !inboxUrl) {
    throw new Error('Browser tests need a store that uses no real Supabase, Stripe or SMTP.');
  }

  /** Waits for a mail to the address, and returns the newest that matches. */
  const mailTo = async (address: string, subject: RegExp = /./) => {
    let found: Mail[] = [];
    await expect(async () => {
      const reply = await fetch(inboxUrl, { headers: { accept: 'application/json' } });
      const inbox: Mail[] = await reply.json();
      found = inbox.filter((mail) => mail.to.includes(address) && subject.test(mail.subject));
      expect(found, `mail to ${address} about ${subject}`).not.toHaveLength(0);
    }).toPass({ timeout: 20_000, intervals: [100, 250] });
    return found.at(-1) as Mail;
  };

  return {
    url,
    dataDir,
    env,
    demoPassword,
    supabasePublishableKey,
    sandboxUrl,
    /** Has the secret key, so it passes row-level security. */
    supabase: createClient(env.SUPABASE_URL ?? '', env.SUPABASE_SECRET_KEY ?? '', {
      auth: { persistSession: false, autoRefreshToken: false },
    }),
    mailTo,
  };
}
