import type { DemoListing } from '../../listing.ts';

export const cleanHud: DemoListing = {
  id: 'clean-hud',
  name: 'Clean HUD',
  shortDescription:
    'A free speedometer, compass and status display that stays out of the way. Works with any framework, or none.',
  fullDescription: `
    <p>Health, armour, hunger and thirst sit in a row of small rings. Get into a vehicle and a
    speedometer appears with revs, gear, fuel and a seatbelt light.</p>
    <h2>Shown when it matters</h2>
    <p>A ring fades out while its value is full and returns when it drops. Each player can move and
    resize the parts with <code>/hud</code>, and <strong>the layout is saved on their own
    computer</strong>.</p>
    <h2>What you can configure</h2>
    <ul>
    <li>Miles or kilometres per hour</li>
    <li>The colour and warning level of each ring</li>
    <li>How often the display refreshes</li>
    </ul>`,
  installationGuide: `
    <ol>
    <li>Unzip the download and move the <code>clean-hud</code> folder into <code>resources</code>.
    Keep the folder name.</li>
    <li>Pick a speed unit in <code>config.lua</code>, and stop any other HUD.</li>
    <li>Add <code>ensure clean-hud</code> to <code>server.cfg</code> and restart.</li>
    </ol>`,
  version: '1.5.0',
  priceCents: 0,
  status: 'active',
  featured: false,
  categories: ['Interface', 'Vehicles'],
  features: [
    'Speedometer with revs, gear and fuel',
    'Status rings that hide when full',
    'Compass with street names',
    'Per-player layout editor',
    'Cinematic mode',
  ],
  requirements: ['No other resources'],
  compatibility: ['FiveM', 'Standalone'],
  faq: [
    {
      question: 'Is it really free?',
      answer: 'Yes. Add it to your cart and check out; no payment details are asked for.',
    },
    {
      question: 'Where do hunger and thirst come from?',
      answer:
        'From the player state values hunger and thirst. If nothing sets them, those rings stay hidden.',
    },
  ],
  publishedDaysAgo: 188,
};
