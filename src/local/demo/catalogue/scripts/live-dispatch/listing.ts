import type { DemoListing } from '../../listing.ts';

export const liveDispatch: DemoListing = {
  id: 'live-dispatch',
  name: 'Live Dispatch',
  shortDescription:
    'A shared map of calls and units for police, fire and EMS. Assign a unit and its GPS sets the route.',
  fullDescription: `
    <p>Calls from players and alerts from other scripts land in one queue, ordered by priority.
    Dispatchers see each on-duty unit on the map; officers see a compact alert they can accept with
    one key.</p>
    <h2>Fewer duplicate alerts</h2>
    <p>Reports of the same kind on the same block are <strong>merged into one call</strong>, so a
    long shootout fills one row. Other resources raise a call through the <code>createCall</code>
    export.</p>
    <h2>What you can configure</h2>
    <ul>
    <li>Call codes, priorities and the jobs that receive them</li>
    <li>Zones where gunfire raises no alert, such as ranges</li>
    <li>How long an unanswered call stays in the queue</li>
    </ul>`,
  installationGuide: `
    <ol>
    <li>Unzip the download and move the <code>live-dispatch</code> folder into
    <code>resources</code>. Keep the folder name.</li>
    <li>List your emergency jobs in <code>config.lua</code>.</li>
    <li>Add <code>ensure live-dispatch</code> to <code>server.cfg</code>, below
    <code>qbx_core</code>, <code>ox_lib</code>, and restart.</li>
    </ol>`,
  version: '1.8.2',
  priceCents: 1999,
  status: 'active',
  featured: true,
  categories: ['Emergency Services', 'Interface'],
  features: [
    'Live map of calls and on-duty units',
    'Priority queue with merged duplicates',
    'Automatic gunfire and vehicle theft alerts',
    'Panic button',
    'Named or anonymous 911 calls',
  ],
  requirements: ['qbx_core', 'ox_lib'],
  compatibility: ['FiveM', 'Qbox'],
  faq: [
    {
      question: 'Do we need someone playing dispatcher?',
      answer: 'No. With nobody at the desk, units assign themselves from the alert.',
    },
    {
      question: 'Can civilians see unit positions?',
      answer: 'No. The server sends positions only to on-duty members of the jobs you list.',
    },
  ],
  publishedDaysAgo: 120,
};
