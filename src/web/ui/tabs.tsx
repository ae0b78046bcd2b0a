import { type KeyboardEvent, type ReactElement, type ReactNode, useId } from 'react';

interface Tab<Id extends string> {
  id: Id;
  label: string;
  content: ReactNode;
}

interface TabsProps<Id extends string> {
  /** Names the tab list for screen readers. */
  label: string;
  tabs: readonly Tab<Id>[];
  selected: Id;
  onSelect: (id: Id) => void;
  className?: string;
}

/** On a phone the tabs scroll sideways, and a link may have selected one that is out of sight. */
function centre(tab: HTMLElement | null): void {
  const list = tab?.parentElement;
  if (list) list.scrollLeft = tab.offsetLeft - (list.clientWidth - tab.offsetWidth) / 2;
}

/** Every panel stays in the page, so forms keep what was typed and crawlers read it all. */
export function Tabs<Id extends string>({
  label,
  tabs,
  selected,
  onSelect,
  className,
}: TabsProps<Id>): ReactElement {
  const prefix = useId();

  function moveByKey(event: KeyboardEvent, index: number): void {
    const targets: Record<string, number> = {
      ArrowLeft: index - 1,
      ArrowRight: (index + 1) % tabs.length,
      Home: 0,
      End: -1,
    };
    const target = targets[event.key];
    const tab = target === undefined ? undefined : tabs.at(target);
    if (!tab) return;
    event.preventDefault();
    onSelect(tab.id);
    document.getElementById(`${prefix}${tab.id}-tab`)?.focus();
  }

  return (
    <div className={className}>
      <div
        role="tablist"
        aria-label={label}
        className="relative flex [scrollbar-width:none] gap-5 overflow-x-auto shadow-[inset_0_-1px_var(--color-divider)] sm:gap-7 noscript:hidden"
      >
        {tabs.map((tab, index) => (
          <button
            key={tab.id}
            ref={tab.id === selected ? centre : undefined}
            type="button"
            role="tab"
            id={`${prefix}${tab.id}-tab`}
            aria-controls={`${prefix}${tab.id}-panel`}
            aria-selected={tab.id === selected}
            tabIndex={tab.id === selected ? 0 : -1}
            onClick={() => onSelect(tab.id)}
            onKeyDown={(event) => moveByKey(event, index)}
            className="h-11 shrink-0 border-b-2 border-transparent text-sm font-medium text-muted -outline-offset-2 transition-colors hover:text-ink aria-selected:border-link aria-selected:text-ink"
          >
            {tab.label}
          </button>
        ))}
      </div>
      {tabs.map((tab) => (
        <div
          key={tab.id}
          role="tabpanel"
          id={`${prefix}${tab.id}-panel`}
          aria-labelledby={`${prefix}${tab.id}-tab`}
          tabIndex={0}
          className={tab.id === selected ? 'mt-6' : 'mt-6 hidden noscript:block'}
        >
          <h2 className="mb-4 hidden text-2xl font-semibold noscript:block">{tab.label}</h2>
          {tab.content}
        </div>
      ))}
    </div>
  );
}
