import type { DemoListing } from '../../listing.ts';

export const cityBanking: DemoListing = {
  id: 'city-banking',
  name: 'City Banking',
  shortDescription:
    'Personal, savings and business accounts with transfers, cards, ATMs and a statement that explains every dollar.',
  fullDescription: `
    <p>Players get a current account and can open savings or a shared account at any branch.
    Businesses get one tied to their job, with separate rights to view, deposit and withdraw.</p>
    <h2>A statement staff can trust</h2>
    <p>Every movement is written with its sender, recipient and reason in the same database
    transaction as the balance. When a player asks where their money went, <strong>the answer is on
    the statement</strong>.</p>
    <h2>What you can configure</h2>
    <ul>
    <li>Branch locations and which props count as ATMs</li>
    <li>Daily ATM limits and transfer fees</li>
    <li>The savings rate and how often interest is paid</li>
    </ul>`,
  installationGuide: `
    <ol>
    <li>Unzip the download and move the <code>city-banking</code> folder into
    <code>resources</code>. Keep the folder name.</li>
    <li>Import <code>install.sql</code> into your server’s database.</li>
    <li>Review the branches and ATM limits in <code>config.lua</code>.</li>
    <li>Add <code>ensure city-banking</code> to <code>server.cfg</code>, below
    <code>es_extended</code>, <code>oxmysql</code>, <code>ox_lib</code>, and restart.</li>
    </ol>`,
  version: '3.1.0',
  priceCents: 2999,
  sale: { priceCents: 1999, endsInDays: 9 },
  status: 'active',
  featured: true,
  categories: ['Economy'],
  features: [
    'Current, savings and business accounts',
    'Searchable statement with a balance chart',
    'Transfers to offline characters',
    'Cards with a PIN that can be frozen',
    'Exports for paying wages and fines',
  ],
  requirements: ['es_extended', 'oxmysql', 'ox_lib'],
  compatibility: ['FiveM', 'ESX'],
  faq: [
    {
      question: 'Does it replace the ESX bank balance?',
      answer:
        'No. The current account is the ESX bank account, so shops and paychecks keep working.',
    },
    {
      question: 'Can players run an overdraft?',
      answer: 'Only if you set a limit. By default a payment that exceeds the balance is refused.',
    },
  ],
  publishedDaysAgo: 165,
};
