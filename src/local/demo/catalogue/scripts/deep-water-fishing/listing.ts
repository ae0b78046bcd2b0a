import type { DemoListing } from '../../listing.ts';

export const deepWaterFishing: DemoListing = {
  id: 'deep-water-fishing',
  name: 'Deep Water Fishing',
  shortDescription:
    'Fish from a pier or a boat, keep the line from snapping, and sell the catch by weight at the harbour.',
  fullDescription: `
    <p>What bites depends on depth, bait and the time of day. Once a fish is hooked, the player
    reels and eases off to hold the tension in the safe band until it tires.</p>
    <h2>Something to work towards</h2>
    <p>The catch log records each species and the heaviest one landed. Higher levels unlock stronger
    line and deeper water, and <strong>the server decides every catch</strong> and its weight.</p>
    <h2>What you can configure</h2>
    <ul>
    <li>Species, weights and the price per kilogram</li>
    <li>Fishing zones and their depth</li>
    <li>How forgiving the tension band is</li>
    </ul>`,
  installationGuide: `
    <ol>
    <li>Unzip the download and move the <code>deep-water-fishing</code> folder into
    <code>resources</code>. Keep the folder name.</li>
    <li>Add the fish to your item list and check the zones in <code>config.lua</code>.</li>
    <li>Add <code>ensure deep-water-fishing</code> to <code>server.cfg</code>, below
    <code>es_extended</code>, <code>ox_lib</code>, and restart.</li>
    </ol>`,
  version: '1.0.2',
  priceCents: 1499,
  status: 'active',
  featured: false,
  categories: ['Jobs'],
  features: [
    'Line tension minigame',
    'Species by depth, bait and hour',
    'Catch log with personal records',
    'Boat hire and a fish market',
    'Staff-run tournaments',
  ],
  requirements: ['es_extended', 'ox_lib'],
  compatibility: ['FiveM', 'ESX'],
  faq: [
    {
      question: 'Can players fish while away from the keyboard?',
      answer: 'No. A hooked fish escapes unless the player works the line.',
    },
    {
      question: 'Can I add species?',
      answer: 'Yes. Add an item, then give it a weight range and a depth in the config.',
    },
  ],
  publishedDaysAgo: 6,
};
