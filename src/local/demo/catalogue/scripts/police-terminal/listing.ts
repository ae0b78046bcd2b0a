import type { DemoListing } from '../../listing.ts';

export const policeTerminal: DemoListing = {
  id: 'police-terminal',
  name: 'Police Terminal',
  shortDescription:
    'Look up people and plates, write reports and issue warrants from a patrol car or the station desk.',
  fullDescription: `
    <p>One search finds a person with their licences, vehicles and record. Officers pick charges
    from your penal code and the terminal adds up the fine and the sentence.</p>
    <h2>Reports that hold up in court</h2>
    <p>A report links its suspects, officers and evidence, and <strong>keeps every earlier
    revision</strong>. Judges and lawyers can be given read-only access to the cases they work
    on.</p>
    <h2>What you can configure</h2>
    <ul>
    <li>Your penal code, with fines and sentences</li>
    <li>Which grades may approve a warrant</li>
    <li>The vehicles and desks where the terminal opens</li>
    </ul>`,
  installationGuide: `
    <ol>
    <li>Unzip the download and move the <code>police-terminal</code> folder into
    <code>resources</code>. Keep the folder name.</li>
    <li>Import <code>install.sql</code> into your server’s database.</li>
    <li>Enter your police job and penal code in <code>config.lua</code>.</li>
    <li>Add <code>ensure police-terminal</code> to <code>server.cfg</code>, below
    <code>qb-core</code>, <code>oxmysql</code>, <code>ox_lib</code>, and restart.</li>
    </ol>`,
  version: '2.0.6',
  priceCents: 2799,
  status: 'active',
  featured: false,
  categories: ['Emergency Services', 'Jobs'],
  features: [
    'Person and plate search',
    'Incident reports with revision history',
    'Warrants and lookout notices',
    'Fine and sentence calculator',
    'Access log for supervisors',
  ],
  requirements: ['qb-core', 'oxmysql', 'ox_lib'],
  compatibility: ['FiveM', 'QBCore'],
  faq: [
    {
      question: 'Can two departments share it?',
      answer: 'Yes. They share people and warrants, and each can keep its reports private.',
    },
    {
      question: 'Does it send people to prison?',
      answer: 'It raises an event with the sentence, which your prison resource can act on.',
    },
  ],
  publishedDaysAgo: 38,
};
