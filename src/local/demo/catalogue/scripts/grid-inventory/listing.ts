import type { DemoListing } from '../../listing.ts';

export const gridInventory: DemoListing = {
  id: 'grid-inventory',
  name: 'Grid Inventory',
  shortDescription:
    'A drag-and-drop inventory where size and weight both matter, with trunks, stashes and a five-slot hotbar.',
  fullDescription: `
    <p>Items take up space on a grid: a bandage fills one cell and a toolbox fills four. Players
    rotate and stack what they carry, and choose what stays in the trunk.</p>
    <h2>Moves are settled on the server</h2>
    <p>The interface only asks for a move. The server checks distance, weight and free cells before
    anything changes, and <strong>two players cannot take the same item</strong> from a shared
    stash.</p>
    <h2>What you can configure</h2>
    <ul>
    <li>The size, weight and stack limit of each item</li>
    <li>Trunk and glovebox space by vehicle class</li>
    <li>How quickly food spoils and tools wear</li>
    </ul>`,
  installationGuide: `
    <ol>
    <li>Unzip the download and move the <code>grid-inventory</code> folder into
    <code>resources</code>. Keep the folder name.</li>
    <li>Import <code>install.sql</code> into your server’s database.</li>
    <li>Back up your database, stop <code>qb-inventory</code> and set item sizes in
    <code>config.lua</code>.</li>
    <li>Add <code>ensure grid-inventory</code> to <code>server.cfg</code>, below
    <code>qb-core</code>, <code>oxmysql</code>, <code>ox_lib</code>, and restart.</li>
    </ol>`,
  version: '4.0.3',
  priceCents: 3499,
  status: 'active',
  featured: false,
  categories: ['Interface'],
  features: [
    'Drag, rotate, split and stack',
    'Trunks, gloveboxes, stashes and ground drops',
    'Five-slot hotbar',
    'Durability and serial numbers',
    'Workbench crafting',
  ],
  requirements: ['qb-core', 'oxmysql', 'ox_lib'],
  compatibility: ['FiveM', 'QBCore'],
  faq: [
    {
      question: 'What about items with no size set?',
      answer: 'They take one cell and keep the weight from your QBCore item list.',
    },
    {
      question: 'Can I use my own item pictures?',
      answer: 'Yes. Name a PNG after the item and put it in the ui folder.',
    },
  ],
  publishedDaysAgo: 96,
};
