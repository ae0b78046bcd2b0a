const NOTICE_TYPES = ['success', 'error', 'warning', 'info'] as const;
const PENDING_KEY = 'pendingNotice';

type NoticeType = (typeof NOTICE_TYPES)[number];

interface NoticeOptions {
  title?: string;
  /** In milliseconds, 5000 unless given. `Infinity` stays until it is closed. */
  duration?: number;
}

export interface Notice extends NoticeOptions {
  type: NoticeType;
  message: string;
}

/** Shows a toast. The toast library is fetched the first time that one is needed. */
export function notify(type: NoticeType, message: string, options: NoticeOptions = {}): void {
  import('./toaster.tsx').then(
    ({ showToast }) => showToast({ type, message, ...options }),
    () => {
      // Offline, the library cannot load, and a failure must still be told.
      if (type === 'error') alert(message);
    },
  );
}

/** Shows a toast on the next page that this tab opens. */
export function notifyAfterNavigation(
  type: NoticeType,
  message: string,
  options: NoticeOptions = {},
): void {
  // JSON has no Infinity, so every value travels as text.
  const { title = '', duration = '' } = options;
  const notice = new URLSearchParams({ type, message, title, duration: String(duration) });
  sessionStorage.setItem(PENDING_KEY, notice.toString());
}

/** Each layout calls this once its page has loaded. */
export function showPendingNotice(): void {
  const notice = new URLSearchParams(sessionStorage.getItem(PENDING_KEY) ?? '');
  sessionStorage.removeItem(PENDING_KEY);
  const type = NOTICE_TYPES.find((known) => known === notice.get('type'));
  const message = notice.get('message');
  if (!type || !message) return;
  notify(type, message, {
    title: notice.get('title') || undefined,
    duration: Number(notice.get('duration')) || undefined,
  });
}
