import { messageOf } from '#web/api/api-failure.ts';
import { notify } from '#web/ui/notify.ts';

const duration = 3000;

export function toastSuccess(message: string): void {
  notify('success', message, { duration });
}

export function toastProblem(message: string): void {
  notify('error', message, { duration });
}

/** Prefers the server's explanation to `fallback`. */
export function toastFailure(error: unknown, fallback: string): void {
  toastProblem(messageOf(error, fallback));
}
