import { Dialog } from '@base-ui/react/dialog';
import { Menu, X } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { IconButton } from '../kit/icon-button.tsx';
import { Sidebar } from './sidebar.tsx';

/** The sidebar on screens too narrow to keep it open. */
export function SidebarDrawer(): ReactElement {
  const [open, setOpen] = useState(false);
  const popup = useRef<HTMLDivElement>(null);
  return (
    <Dialog.Root open={open} onOpenChange={setOpen}>
      <Dialog.Trigger
        render={<IconButton icon={Menu} label="Open menu" className="-ml-2 lg:hidden" />}
      />
      <Dialog.Portal>
        <Dialog.Backdrop className="fixed inset-0 z-40 bg-black/60 transition-opacity data-ending-style:opacity-0 data-starting-style:opacity-0" />
        <Dialog.Popup
          ref={popup}
          // Focus on the first entry would scroll the current one out of sight.
          initialFocus={() => popup.current?.querySelector<HTMLElement>('[aria-current]') ?? true}
          aria-label="Menu"
          data-theme="dark"
          className="fixed inset-y-0 left-0 z-40 shadow-2xl transition-transform duration-200 outline-none data-ending-style:-translate-x-full data-starting-style:-translate-x-full"
        >
          <Sidebar onNavigate={() => setOpen(false)} />
          <Dialog.Close
            render={
              <IconButton
                icon={X}
                label="Close menu"
                className="absolute top-3 -right-11 bg-surface"
              />
            }
          />
        </Dialog.Popup>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
