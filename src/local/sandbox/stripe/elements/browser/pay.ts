import { CHALLENGE_FRAME_PATH, type ConfirmRequest, type PaymentView } from '../protocol.ts';
import type { PaymentElement } from './payment-element.ts';
import { callSandbox, createFrame } from './sandbox-api.ts';

/** Resolves with whether the buyer passed 3-D Secure. Closing the dialog fails it. */
function challenge(): Promise<boolean> {
  const dialog = document.createElement('dialog');
  const listening = new AbortController();
  const frame = createFrame(
    CHALLENGE_FRAME_PATH,
    '3-D Secure challenge',
    listening.signal,
    (event) => {
      if (event.kind === 'challenge') dialog.close(event.passed ? 'passed' : 'failed');
    },
  );
  frame.style.height = '280px';
  dialog.ariaLabel = '3-D Secure';
  Object.assign(dialog.style, {
    width: '400px',
    margin: 'auto',
    padding: '0',
    border: '0',
    borderRadius: '12px',
    background: '#ffffff',
  });
  dialog.append(frame);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      listening.abort();
      dialog.remove();
      resolve(dialog.returnValue === 'passed');
    });
  });
}

export async function pay(
  key: string,
  element: PaymentElement,
  request: ConfirmRequest,
): Promise<PaymentView> {
  const view = await element.ask({ kind: 'confirm', key, request });
  if (view.intent?.status !== 'requires_action') return view;
  const { clientSecret } = request;
  return callSandbox(key, 'challenge', { clientSecret, passed: await challenge() });
}

/** Never resolves, so that the page shows no result while it is being replaced. */
export function leaveFor(address: string): Promise<never> {
  window.location.assign(address);
  return new Promise(() => undefined);
}
