import type { DemoListing } from '../../listing.ts';

export const frontierTradingPost: DemoListing = {
  id: 'frontier-trading-post',
  name: 'Frontier Trading Post',
  shortDescription:
    'General stores for RedM where prices follow supply. Buy from the catalogue, sell pelts, and haul goods between towns.',
  fullDescription: `
    <p>Each post keeps its own stock and its own prices. Sell ten deer pelts in one town and the
    eleventh fetches less, while the post across the river still pays in full.</p>
    <h2>A reason to ride further</h2>
    <p>Prices drift back over a few in-game days. The ledger shows what other posts paid
    <strong>when the player last visited</strong>, so traders learn routes and swap news on the
    road.</p>
    <h2>What you can configure</h2>
    <ul>
    <li>The goods each post buys and sells</li>
    <li>How far prices move and how fast they recover</li>
    <li>Opening hours and shopkeeper models</li>
    </ul>`,
  installationGuide: `
    <ol>
    <li>Unzip the download and move the <code>frontier-trading-post</code> folder into
    <code>resources</code>. Keep the folder name.</li>
    <li>List each post and its goods in <code>config.lua</code>.</li>
    <li>Add <code>ensure frontier-trading-post</code> to <code>server.cfg</code>, below
    <code>vorp_core</code>, and restart.</li>
    </ol>`,
  version: '1.1.0',
  priceCents: 1799,
  status: 'active',
  featured: false,
  categories: ['Economy'],
  features: [
    'Prices that follow local supply',
    'Catalogue and ledger in period style',
    'Pelt quality affects the offer',
    'Opening hours',
    'Sell straight from a wagon',
  ],
  requirements: ['vorp_core'],
  compatibility: ['RedM', 'VORP'],
  faq: [
    {
      question: 'Does it run on FiveM?',
      answer: 'No. It is written for RedM and the VORP framework.',
    },
    {
      question: 'Can I keep prices fixed?',
      answer: 'Yes. Set the price step to zero for one item or a whole post.',
    },
  ],
  publishedDaysAgo: 19,
};
