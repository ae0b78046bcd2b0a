import type { DemoListing } from '../../listing.ts';

export const fieldMedic: DemoListing = {
  id: 'field-medic',
  name: 'Field Medic',
  shortDescription:
    'Injuries by body part, live vital signs and step-by-step treatment, so EMS has more to do than press revive.',
  fullDescription: `
    <p>A fall breaks a leg; a crash bruises ribs. Medics examine a patient, read their pulse and
    oxygen, and treat each injury with the right item from their bag.</p>
    <h2>From the roadside to the ward</h2>
    <p>Bleeding lowers blood pressure until it is stopped. A stable patient can go on a stretcher,
    and <strong>the treatment record follows them</strong> to the hospital.</p>
    <h2>What you can configure</h2>
    <ul>
    <li>Which damage causes which injury</li>
    <li>Bleeding rates and treatment times</li>
    <li>Hospital beds and the fee when no medic is on duty</li>
    </ul>`,
  installationGuide: `
    <ol>
    <li>Unzip the download and move the <code>field-medic</code> folder into <code>resources</code>.
    Keep the folder name.</li>
    <li>Set your hospitals and treatment items in <code>config.lua</code>.</li>
    <li>Add <code>ensure field-medic</code> to <code>server.cfg</code>, below <code>qbx_core</code>,
    <code>ox_lib</code>, and restart.</li>
    </ol>`,
  version: '0.9.0',
  priceCents: 2299,
  status: 'coming_soon',
  featured: false,
  categories: ['Emergency Services', 'Jobs'],
  features: [
    'Injuries tracked on six body parts',
    'Pulse, blood pressure and oxygen monitor',
    'Tourniquets, splints and dressings',
    'Stretchers and hospital beds',
    'Handover notes',
  ],
  requirements: ['qbx_core', 'ox_lib'],
  compatibility: ['FiveM', 'Qbox'],
  faq: [
    {
      question: 'When can I buy it?',
      answer: 'Once stretchers and hospital beds are finished. There is no date yet.',
    },
    {
      question: 'What happens when no medic is on duty?',
      answer: 'Players can check in at a hospital desk and are treated for a fee.',
    },
  ],
  publishedDaysAgo: 2,
};
