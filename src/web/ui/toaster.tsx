import { createRoot } from 'react-dom/client';
import { toast, Toaster } from 'sonner';
import type { Notice } from './notify.ts';

const DEFAULT_DURATION_MS = 5000;
const inAdmin = /^\/admin(\/|$)/.test(location.pathname);

const container = document.body.appendChild(document.createElement('div'));

container.addEventListener('click', ({ target }) => {
  if (target instanceof Element) {
    target
      .closest('[data-sonner-toast]')
      ?.querySelector<HTMLElement>('[data-close-button]')
      ?.click();
  }
});

createRoot(container).render(
  <Toaster
    position="top-right"
    closeButton
    expand
    offset={{ top: inAdmin ? 24 : 104 }}
    mobileOffset={{ top: inAdmin ? 16 : 104 }}
    toastOptions={{
      unstyled: true,
      classNames: {
        toast:
          'flex w-full cursor-pointer items-start gap-3 rounded-xl border border-control/50 bg-raised py-3.5 pr-11 pl-4 font-sans text-sm text-ink shadow-xl',
        content: 'min-w-0',
        title: 'font-medium',
        description: 'mt-0.5 text-muted!',
        icon: 'shrink-0',
        closeButton:
          'absolute top-3 right-3 grid size-6 place-items-center rounded-md text-muted hover:text-ink',
        success: '[&_[data-icon]]:text-success',
        error: '[&_[data-icon]]:text-danger',
        warning: '[&_[data-icon]]:text-warning',
        info: '[&_[data-icon]]:text-info',
      },
    }}
  />,
);

/** By subject. One shown under the id of a toast that is just leaving would leave with it. */
const liveIds = new Map<string, number>();
let lastId = 0;

export function showToast({ type, message, title, duration = DEFAULT_DURATION_MS }: Notice): void {
  // A toast replaces any that has its id: a repeat in the shop, and every other in the admin.
  const subject = inAdmin ? 'admin' : `${type}:${message}`;
  const id = liveIds.get(subject) ?? (lastId += 1);
  liveIds.set(subject, id);
  const forget = () => liveIds.get(subject) === id && liveIds.delete(subject);
  const description = title ? message : undefined;
  toast[type](title ?? message, {
    id,
    duration,
    description,
    onAutoClose: forget,
    onDismiss: forget,
  });
}
