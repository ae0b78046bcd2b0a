import type { Query } from '../supabase/database/open-database.ts';

const MESSAGES = [
  {
    name: 'Demo Shopper',
    email: 'shopper@example.com',
    subject: 'Demo message: does the garage work with my framework?',
    message:
      'This is a demo message.\n\nMy server runs an older framework. Will Advanced Garage work with it, or do I need to update first?',
    hoursAgo: 5,
  },
  {
    name: 'Demo Customer',
    email: 'customer3@example.com',
    subject: 'Demo message: moving to a new server',
    message:
      'This is a demo message.\n\nWe are moving to a new host next week. Can I download my scripts again from there?',
    hoursAgo: 29,
  },
];

/** The address is one reserved for documentation. */
export async function seedLicenceServers(query: Query): Promise<void> {
  await query(
    `insert into public.licence_servers (licence_id, address, name)
     select id, '203.0.113.50', 'Demo Roleplay' from public.licences on conflict do nothing`,
  );
}

export async function seedMessages(query: Query): Promise<void> {
  for (const { name, email, subject, message, hoursAgo } of MESSAGES) {
    await query(
      `insert into public.contact_messages (name, email, subject, message, created_at)
       select $1, $2, $3, $4, now() - make_interval(hours => $5)
       where not exists (select from public.contact_messages where subject = $3)`,
      [name, email, subject, message, hoursAgo],
    );
  }
}

/** Half a year of views. A hash scatters them, the same way in every demo store. */
export async function seedViews(query: Query): Promise<void> {
  await query(
    `insert into public.script_views (day, script_id, views)
     select public.utc_day() - days_ago, id, views
     from public.scripts, generate_series(0, 179) as days_ago,
       mod(hashtext(id || days_ago), 3) as views
     where status = 'active' and views > 0
     on conflict do nothing`,
  );
}
