import { Check, Package } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import type { Script } from '#domain/catalogue/script.ts';
import { type Tab, Tabs } from '#web/ui/tabs.tsx';
import { setAddress, useAddress } from '../use-address.ts';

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

function tabsOf(script: Script): Tab<string>[] {
  const { full_description, description, features, requirements, installation_guide, faq } = script;
  const contents = {
    Description: full_description
      ? sellerHtml(full_description)
      : note(description || 'No description available.'),
    Features: features.length > 0 && iconList(features, <Check className="text-success" />),
    Requirements:
      requirements.length > 0
        ? iconList(requirements, <Package className="text-muted" />)
        : note('No requirements are listed for this script.'),
    Installation: installation_guide
      ? sellerHtml(installation_guide)
      : note('No installation guide available.'),
    FAQ: faq.length > 0 ? questions(faq) : note('No questions have been answered yet.'),
  };
  return Object.entries(contents).flatMap(([label, content]) =>
    content ? [{ id: label.toLowerCase(), label, content }] : [],
  );
}

/** The address's fragment names the open tab, as in `#installation`. */
export function ScriptTabs({ script }: { script: Script }): ReactElement {
  const tabs = tabsOf(script);
  const fragment = useAddress('hash');
  const linked = tabs.find(({ id }) => `#${id}` === fragment)?.id;
  const frame = useRef<HTMLDivElement>(null);
  const chosenHere = useRef<string>(null);

  useEffect(() => {
    if (linked && linked !== chosenHere.current) frame.current?.scrollIntoView();
  }, [linked]);

  function select(id: string): void {
    chosenHere.current = id;
    setAddress(`#${id}`, 'replace');
  }

  return (
    <div ref={frame} className="min-h-72">
      <Tabs
        label="About this script"
        tabs={tabs}
        selected={linked ?? 'description'}
        onSelect={select}
      />
    </div>
  );
}
