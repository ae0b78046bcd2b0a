import type { DemoListing } from '../../listing.ts';

export const advancedGarage: DemoListing = {
  id: 'advanced-garage',
  name: 'Advanced Garage',
  shortDescription:
    'Public, job and house garages that remember fuel, damage and mods, with an impound lot and shared keys.',
  fullDescription: `
    <p>A car comes out of the garage the way it went in. Fuel, engine and body damage, burst tyres
    and mods are saved when it is parked, so storing a wreck no longer repairs it.</p>
    <h2>One plate, one car</h2>
    <p>The server records where every vehicle is: <strong>parked, out or impounded</strong>. A car
    that is already on the street cannot be taken out again, and one abandoned over a restart goes
    to the impound lot.</p>
    <h2>What you can configure</h2>
    <ul>
    <li>Garage locations, bays and the vehicle classes each accepts</li>
    <li>Which jobs and grades may use a fleet garage</li>
    <li>The impound fee and the price of a transfer between garages</li>
    </ul>`,
  installationGuide: `
    <ol>
    <li>Unzip the download and move the <code>advanced-garage</code> folder into
    <code>resources</code>. Keep the folder name.</li>
    <li>Import <code>install.sql</code> into your server’s database.</li>
    <li>Set your garage locations in <code>config.lua</code>, and stop <code>qb-garages</code>.</li>
    <li>Add <code>ensure advanced-garage</code> to <code>server.cfg</code>, below
    <code>qb-core</code>, <code>oxmysql</code>, <code>ox_lib</code>, and restart.</li>
    </ol>`,
  version: '2.4.1',
  priceCents: 2499,
  status: 'active',
  featured: true,
  categories: ['Vehicles'],
  features: [
    'Saves fuel, damage and modifications',
    'Public, job and house garages',
    'Impound lot with daily fees',
    'Preview a vehicle before taking it out',
    'Share keys with another character',
  ],
  requirements: ['qb-core', 'oxmysql', 'ox_lib'],
  compatibility: ['FiveM', 'QBCore'],
  faq: [
    {
      question: 'Will players keep the cars they already own?',
      answer:
        'Yes. Cars in player_vehicles appear in the default garage the first time their owner opens it.',
    },
    {
      question: 'Does it store boats and aircraft?',
      answer: 'Yes. Give a garage the sea or air class and it lists only those vehicles.',
    },
    {
      question: 'What if the exit bay is blocked?',
      answer:
        'The next free bay is used. If all are taken, the car stays parked and the player is told why.',
    },
  ],
  publishedDaysAgo: 210,
};
