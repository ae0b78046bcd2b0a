import type { DemoListing } from '../../listing.ts';

export const pocketPhone: DemoListing = {
  id: 'pocket-phone',
  name: 'Pocket Phone',
  shortDescription:
    'An in-game phone with calls, group messages, a wallet, classified ads and a taxi app. Players can walk while they use it.',
  fullDescription: `
    <p>Each character gets a number, a contact list and a message history that survives restarts.
    Players can share a location, split a bill or call a cab without leaving the game.</p>
    <h2>Add your own apps</h2>
    <p>An app is a web page and an icon, registered from any resource. It receives the phone’s theme
    and can send notifications, so a mechanic or estate agent can have <strong>an app of their
    own</strong>.</p>
    <h2>What you can configure</h2>
    <ul>
    <li>The number format and the key that opens the phone</li>
    <li>Which apps come installed</li>
    <li>The price of an ad and how long it stays up</li>
    </ul>`,
  installationGuide: `
    <ol>
    <li>Unzip the download and move the <code>pocket-phone</code> folder into
    <code>resources</code>. Keep the folder name.</li>
    <li>Import <code>install.sql</code> into your server’s database.</li>
    <li>Choose the number format and default apps in <code>config.lua</code>.</li>
    <li>Add <code>ensure pocket-phone</code> to <code>server.cfg</code>, below
    <code>es_extended</code>, <code>oxmysql</code>, <code>ox_lib</code>, and restart.</li>
    </ol>`,
  version: '2.2.0',
  priceCents: 3999,
  sale: { priceCents: 2999 },
  status: 'active',
  featured: false,
  categories: ['Interface', 'Economy'],
  features: [
    'Calls, contacts and group messages',
    'Location sharing',
    'Wallet with payment requests',
    'Classified ads and taxi bookings',
    'Light and dark themes',
  ],
  requirements: ['es_extended', 'oxmysql', 'ox_lib'],
  compatibility: ['FiveM', 'ESX'],
  faq: [
    {
      question: 'Which voice resource do calls use?',
      answer: 'pma-voice. Without it, calling is hidden and the other apps work as usual.',
    },
    {
      question: 'Are messages delivered to offline players?',
      answer: 'Yes. They are stored, and shown as unread when the character next joins.',
    },
  ],
  publishedDaysAgo: 74,
};
