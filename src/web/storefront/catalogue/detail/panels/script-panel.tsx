import { Check, Package } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Script } from '#domain/catalogue/script.ts';
import { listRequirements, startLines } from '#domain/fit/requirements.ts';
import { ReviewsPanel } from '../../../reviews/reviews-panel.tsx';
import type { PanelId } from '../script-tabs.tsx';
import { Changelog } from './changelog.tsx';
import { InstallOrder } from './install-order.tsx';

/** The server sanitised the HTML when the seller saved it. */
function sellerHtml(html: string): ReactElement {
  return <div className="rich-text" dangerouslySetInnerHTML={{ __html: html }} />;
}

function note(text: string): ReactElement {
  return <p className="leading-7 whitespace-pre-line text-muted">{text}</p>;
}

function iconList(entries: readonly string[], icon: ReactElement): ReactElement {
  return (
    <ul className="grid grid-cols-1 gap-x-8 gap-y-3 sm:grid-cols-2">
      {entries.map((entry, index) => (
        <li
          key={index}
          className="flex gap-3 wrap-anywhere [&_svg]:mt-1 [&_svg]:size-4 [&_svg]:shrink-0"
        >
          {icon}
          {entry}
        </li>
      ))}
    </ul>
  );
}

function questions(faq: Script['faq']): ReactElement {
  return (
    <dl className="divide-y">
      {faq.map(({ question, answer }, index) => (
        <div key={index} className="py-5 first:pt-0">
          <dt className="font-semibold">{question}</dt>
          <dd className="mt-1">{note(answer)}</dd>
        </div>
      ))}
    </dl>
  );
}

function requirements(script: Script): ReactElement {
  const entries = listRequirements(script);
  return entries.length > 0
    ? iconList(entries, <Package className="text-muted" />)
    : note('No requirements are listed for this script.');
}

function installation(script: Script): ReactElement {
  const lines = startLines(script);
  const guide = script.installation_guide && sellerHtml(script.installation_guide);
  if (lines.length === 0) return guide || note('No installation guide available.');
  return (
    <div className="space-y-6">
      <InstallOrder
        lines={lines}
        configFile={script.needs?.games.includes('mta') ? 'mtaserver.conf' : 'server.cfg'}
        sqlFiles={script.install_order?.sql_files ?? []}
      />
      {guide || note('No installation guide available.')}
    </div>
  );
}

const PANELS: Record<PanelId, (script: Script) => ReactElement> = {
  description: ({ full_description, description }) =>
    full_description
      ? sellerHtml(full_description)
      : note(description || 'No description available.'),
  features: ({ features }) => iconList(features, <Check className="text-success" />),
  requirements,
  installation,
  faq: ({ faq }) =>
    faq.length > 0 ? questions(faq) : note('No questions have been answered yet.'),
  changelog: (script) => <Changelog script={script} />,
  reviews: (script) => <ReviewsPanel script={script} />,
};

export function ScriptPanel({ id, script }: { id: PanelId; script: Script }): ReactElement {
  return PANELS[id](script);
}
