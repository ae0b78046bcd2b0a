import type { DemoListing } from '../../listing.ts';

export const truckingContracts: DemoListing = {
  id: 'trucking-contracts',
  name: 'Trucking Contracts',
  shortDescription:
    'A freight board with timed contracts, fragile cargo and pay that depends on how the load arrives.',
  fullDescription: `
    <p>Drivers choose a contract at the depot, hitch the trailer and deliver before the deadline.
    Longer and more delicate loads open up as their record improves.</p>
    <h2>Careful driving pays</h2>
    <p>Collisions damage the cargo and <strong>the damage comes out of the fee</strong>. Backing
    into the loading bay by hand earns a bonus.</p>
    <h2>What you can configure</h2>
    <ul>
    <li>Depots, destinations and trailer models</li>
    <li>Pay per mile and the late penalty</li>
    <li>The level each kind of cargo needs</li>
    </ul>`,
  installationGuide: `
    <ol>
    <li>Unzip the download and move the <code>trucking-contracts</code> folder into
    <code>resources</code>. Keep the folder name.</li>
    <li>Set your depots and pay rates in <code>config.lua</code>.</li>
    <li>Add <code>ensure trucking-contracts</code> to <code>server.cfg</code>, below
    <code>qb-core</code>, <code>ox_lib</code>, and restart.</li>
    </ol>`,
  version: '0.4.0',
  priceCents: 1899,
  status: 'draft',
  featured: false,
  categories: ['Jobs', 'Vehicles'],
  features: [
    'Rotating contract board',
    'Cargo damage and deadlines',
    'Parking bonus',
    'Hired or owned trucks',
    'Driver levels',
  ],
  requirements: ['qb-core', 'ox_lib'],
  compatibility: ['FiveM', 'QBCore'],
  faq: [
    {
      question: 'Does a driver need their own truck?',
      answer: 'No. The depot hires one out against a deposit.',
    },
    {
      question: 'What if a driver disconnects?',
      answer: 'The trailer is removed and the contract returns to the board.',
    },
  ],
  publishedDaysAgo: 0,
};
