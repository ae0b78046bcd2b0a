import { BROWSER_API_PATH, type FrameEvent, type PaymentView } from '../protocol.ts';

/** Where this script came from. It can be known only while the script first runs. */
export const SANDBOX_ORIGIN = new URL((document.currentScript as HTMLScriptElement).src).origin;

/** A mistake in the calling code, which Stripe.js throws rather than reports. */
export class IntegrationError extends Error {
  override name = 'IntegrationError';
}

export async function callSandbox(
  key: string,
  action: 'view' | 'confirm' | 'challenge',
  body: object,
): Promise<PaymentView> {
  try {
    const response = await fetch(`${SANDBOX_ORIGIN}${BROWSER_API_PATH}/${action}`, {
      method: 'POST',
      headers: { Authorization: `Bearer ${key}`, 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });
    return (await response.json()) as PaymentView;
  } catch {
    const message = 'The payment provider could not be reached. Check your connection.';
    return { error: { type: 'api_connection_error', message } };
  }
}

export function tellPage(event: FrameEvent): void {
  window.parent.postMessage(event, '*');
}

export function createFrame(
  path: string,
  title: string,
  signal: AbortSignal,
  listener: (event: FrameEvent) => void,
): HTMLIFrameElement {
  const frame = Object.assign(document.createElement('iframe'), {
    title,
    src: SANDBOX_ORIGIN + path,
  });
  // A frame whose colour scheme differs from its document's gets an opaque backdrop.
  Object.assign(frame.style, {
    display: 'block',
    width: '100%',
    border: '0',
    colorScheme: 'light',
  });
  window.addEventListener(
    'message',
    ({ source, data }: MessageEvent<FrameEvent>) => {
      if (source === frame.contentWindow) listener(data);
    },
    { signal },
  );
  return frame;
}
