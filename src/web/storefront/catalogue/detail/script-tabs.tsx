import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import type { Script } from '#domain/catalogue/script.ts';
import { Tabs } from '#web/ui/tabs.tsx';
import { setAddress, useAddress } from '../use-address.ts';

const LABELS = {
  description: 'Description',
  features: 'Features',
  requirements: 'Requirements',
  installation: 'Installation',
  faq: 'FAQ',
  changelog: 'Changelog',
  reviews: 'Reviews',
};

export type PanelId = keyof typeof LABELS;

export interface ScriptTabsProps {
  script: Script;
  renderPanel: (id: PanelId) => ReactNode;
}

/** The address's fragment names the open tab, as in `#installation`. */
export function ScriptTabs({ script, renderPanel }: ScriptTabsProps): ReactElement {
  const tabs = (Object.keys(LABELS) as PanelId[])
    .filter((id) => id !== 'features' || script.features.length > 0)
    .map((id) => ({ id, label: LABELS[id], content: renderPanel(id) }));
  const fragment = useAddress('hash');
  const linked = tabs.find(({ id }) => `#${id}` === fragment)?.id;
  const frame = useRef<HTMLDivElement>(null);
  const chosenHere = useRef<string>(null);

  useEffect(() => {
    if (!linked || linked === chosenHere.current) return;
    frame.current?.scrollIntoView();
    // On a phone, the last tabs lie beyond the edge of the screen.
    frame.current?.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
  }, [linked]);

  function select(id: string): void {
    chosenHere.current = id;
    setAddress(`#${id}`, 'replace');
  }

  // The id lets a link to the tab that is already open scroll to it again.
  return (
    <div ref={frame} id={linked} className="min-h-72">
      <Tabs
        label="About this script"
        tabs={tabs}
        selected={linked ?? 'description'}
        onSelect={select}
      />
    </div>
  );
}
