import { Dialog } from '@base-ui/react/dialog';
import { X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Reading } from '#domain/fit/read-paste.ts';
import { parseServer, serialiseServer, type Server } from '#domain/fit/server.ts';
import { Button, buttonClass } from '#web/ui/button.tsx';
import { notify } from '#web/ui/notify.ts';
import { KeptServer } from './kept-server.tsx';
import { PasteStep } from './paste-step.tsx';
import { storeServer, useStoredServer } from './stored-server.ts';
import { UnrecognisedWords } from './unrecognised-words.tsx';

function keep(server: Server): void {
  storeServer(serialiseServer(server));
}

export function ServerDialog({ onClose }: { onClose: () => void }): ReactElement {
  const server = parseServer(useStoredServer() ?? '');
  const [isReplacing, setIsReplacing] = useState(false);
  const [unrecognised, setUnrecognised] = useState<string[]>([]);
  const shown = isReplacing ? null : server;

  function accept(reading: Reading): void {
    keep(reading.server);
    setUnrecognised(reading.unrecognised);
    setIsReplacing(false);
  }

  function forget(): void {
    storeServer(null);
    notify('success', 'Your server has been forgotten.');
    onClose();
  }

  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Backdrop className="fixed inset-0 z-50 bg-black/60" />
        <Dialog.Popup
          initialFocus={() => document.querySelector<HTMLElement>('[role=dialog] textarea') ?? true}
          className="fixed top-1/2 left-1/2 z-50 max-h-[calc(100dvh-2rem)] w-[calc(100vw-2rem)] max-w-xl -translate-1/2 space-y-4 overflow-y-auto rounded-xl border bg-surface p-5 text-ink shadow-2xl sm:p-6"
        >
          <div>
            <div className="flex items-start justify-between gap-3">
              <Dialog.Title className="text-xl font-semibold tracking-tight">
                Will it run on my server?
              </Dialog.Title>
              <Dialog.Close
                aria-label="Close"
                className={buttonClass({ variant: 'ghost', size: 'sm', className: '-mr-3' })}
              >
                <X />
              </Dialog.Close>
            </div>
            <Dialog.Description aria-live="polite" className="mt-1 text-sm text-muted">
              {shown
                ? 'This is all that was kept, in this browser only. Every script is checked against it, so correct whatever is wrong.'
                : 'What you paste never leaves this browser. Only resource names, builds and OneSync are kept: no keys and no passwords.'}
            </Dialog.Description>
          </div>
          {shown ? (
            <>
              <KeptServer server={shown} onChange={keep} />
              <UnrecognisedWords words={unrecognised} server={shown} onChange={keep} />
              <div className="flex flex-wrap justify-end gap-3 pt-2 max-sm:flex-col">
                <Button variant="ghost" className="sm:mr-auto sm:-ml-4" onClick={forget}>
                  Forget My Server
                </Button>
                <Button variant="secondary" onClick={() => setIsReplacing(true)}>
                  Paste Again
                </Button>
                <Button onClick={onClose}>Done</Button>
              </div>
            </>
          ) : (
            <PasteStep onRead={accept} onCancel={server ? () => setIsReplacing(false) : onClose} />
          )}
        </Dialog.Popup>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
