import { type ComponentProps, useEffect, useId, useRef, useState } from 'react';

interface Disclosure {
  open: boolean;
  /** For the element that holds both the button and the panel. */
  wrapper: ComponentProps<'div'>;
  button: ComponentProps<'button'>;
  panel: { id: string; hidden: boolean };
}

/** A panel that closes on Escape, on a press or focus elsewhere, and on leaving the page. */
export function useDisclosure(): Disclosure {
  const [open, setOpen] = useState(false);
  const id = useId();
  const wrapperRef = useRef<HTMLDivElement>(null);
  const buttonRef = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    const { signal } = listening;
    const closeIfOutside = ({ target }: Event): void => {
      if (!(target instanceof Node && wrapperRef.current?.contains(target))) setOpen(false);
    };
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key !== 'Escape') return;
      setOpen(false);
      buttonRef.current?.focus();
    };
    addEventListener('pointerdown', closeIfOutside, { signal });
    addEventListener('focusin', closeIfOutside, { signal });
    addEventListener('pagehide', closeIfOutside, { signal });
    addEventListener('keydown', closeOnEscape, { signal });
    return () => listening.abort();
  }, [open]);

  return {
    open,
    wrapper: { ref: wrapperRef },
    button: {
      ref: buttonRef,
      'aria-expanded': open,
      'aria-controls': id,
      onClick: () => setOpen(!open),
    },
    panel: { id, hidden: !open },
  };
}
