import type { DemoListing } from '../../listing.ts';

export const fuelStations: DemoListing = {
  id: 'fuel-stations',
  name: 'Fuel Stations',
  shortDescription:
    'Working pumps with three fuel grades, stations that players can own, and tanker runs to keep them stocked.',
  fullDescription: `
    <p>Drivers lift the nozzle, choose a grade and pay for what goes in the tank. Consumption
    follows revs and vehicle class, so a truck driven hard stops more often than a hatchback.</p>
    <h2>Stations as businesses</h2>
    <p>An owner sets prices and keeps the margin. Tanks run down as people fill up, and a low tank
    <strong>posts a delivery job</strong> that any tanker driver can take.</p>
    <h2>What you can configure</h2>
    <ul>
    <li>Base prices and the range owners may charge</li>
    <li>Consumption and tank size by vehicle class</li>
    <li>Which stations are for sale</li>
    </ul>`,
  installationGuide: `
    <ol>
    <li>Unzip the download and move the <code>fuel-stations</code> folder into
    <code>resources</code>. Keep the folder name.</li>
    <li>Set fuel prices in <code>config.lua</code>, and stop any other fuel resource.</li>
    <li>Add <code>ensure fuel-stations</code> to <code>server.cfg</code>, below
    <code>qbx_core</code>, <code>ox_lib</code>, and restart.</li>
    </ol>`,
  version: '1.3.4',
  priceCents: 1299,
  status: 'active',
  featured: false,
  categories: ['Vehicles', 'Economy', 'Jobs'],
  features: [
    'Regular, premium and diesel',
    'Cash or card at the pump',
    'Player-owned stations with stock',
    'Tanker delivery job',
    'Jerry cans',
  ],
  requirements: ['qbx_core', 'ox_lib'],
  compatibility: ['FiveM', 'Qbox'],
  faq: [
    {
      question: 'Can I turn ownership off?',
      answer: 'Yes. Stations with no owner never run dry and charge the base price.',
    },
    {
      question: 'Will my HUD show the fuel level?',
      answer: 'Yes, if it reads the game’s own fuel level, as most do.',
    },
  ],
  publishedDaysAgo: 52,
};
