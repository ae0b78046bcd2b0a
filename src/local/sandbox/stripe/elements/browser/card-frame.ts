import type { Appearance } from '@stripe/stripe-js';
import {
  CARD_FIELDS,
  digitsOf,
  firstProblem,
  FORMATS,
  type CardField,
  type CardInput,
  type CardProblem,
} from '../card-fields.ts';
import type { FrameCommand, PaymentView } from '../protocol.ts';
import { callSandbox, tellPage } from './sandbox-api.ts';

const input = (name: CardField): HTMLInputElement =>
  document.getElementById(name) as HTMLInputElement;

function typed(): CardInput {
  return Object.fromEntries(CARD_FIELDS.map((name) => [name, input(name).value])) as CardInput;
}

function show(problem?: CardProblem): void {
  for (const name of CARD_FIELDS) {
    const message = problem?.field === name ? problem.message : '';
    input(name).setAttribute('aria-invalid', String(message !== ''));
    document.getElementById(`${name}-error`)?.replaceChildren(message);
  }
}

function changed(): void {
  const card = typed();
  show();
  tellPage({
    kind: 'change',
    empty: Object.values(card).join('') === '',
    complete: !firstProblem(card),
  });
}

/** Formats the field, and leaves the caret after the digit that it followed. */
function reformat(name: CardField): void {
  const field = input(name);
  const formatted = FORMATS[name](field.value);
  if (formatted === field.value) return;
  const caret = FORMATS[name](
    digitsOf(field.value.slice(0, field.selectionStart ?? undefined)),
  ).length;
  field.value = formatted;
  field.setSelectionRange(caret, caret);
}

function validate(): PaymentView {
  const problem = firstProblem(typed());
  show(problem);
  if (!problem) return {};
  input(problem.field).focus();
  return { error: { type: 'validation_error', code: problem.code, message: problem.message } };
}

function applyStyle({ theme = 'stripe', variables = {} }: Appearance): void {
  const root = document.documentElement;
  root.dataset.theme = theme;
  for (const [name, value] of Object.entries(variables)) root.style.setProperty(`--${name}`, value);
}

async function obey(command: FrameCommand): Promise<PaymentView> {
  switch (command.kind) {
    case 'validate':
      return validate();
    case 'confirm': {
      const checked = validate();
      if (checked.error) return checked;
      return callSandbox(command.key, 'confirm', { ...command.request, card: typed() });
    }
    case 'style':
      applyStyle(command.appearance);
      return {};
    case 'focus':
      input('number').focus();
      return {};
    case 'clear':
      for (const name of CARD_FIELDS) input(name).value = '';
      changed();
      return {};
  }
}

for (const name of CARD_FIELDS) {
  input(name).addEventListener('input', () => {
    reformat(name);
    changed();
  });
}

window.addEventListener('message', ({ source, data, ports }: MessageEvent<FrameCommand>) => {
  const [reply] = ports;
  if (source === window.parent && reply) void obey(data).then((view) => reply.postMessage(view));
});
window.addEventListener('focus', () => tellPage({ kind: 'focus' }));
window.addEventListener('blur', () => tellPage({ kind: 'blur' }));
window.addEventListener('keydown', ({ key }) => {
  if (key === 'Enter') tellPage({ kind: 'submit' });
});

const reportHeight = (): void => tellPage({ kind: 'resize', height: document.body.offsetHeight });
new ResizeObserver(reportHeight).observe(document.body);
reportHeight();
tellPage({ kind: 'ready' });
