import { AlertDialog } from '@base-ui/react/alert-dialog';
import type { ReactElement, ReactNode } from 'react';
import { Button } from './button.tsx';
import { classNames } from './class-names.ts';

interface ConfirmDialogProps {
  open: boolean;
  title: string;
  description?: ReactNode;
  confirmLabel: string;
  cancelLabel?: string;
  variant?: 'primary' | 'danger';
  /** Makes room for a longer form. */
  wide?: boolean;
  /** While true, the dialog cannot be dismissed or confirmed again. */
  busy?: boolean;
  onConfirm: () => void;
  onCancel: () => void;
  /** Fields or an error. Enter in a field confirms. */
  children?: ReactNode;
}

export function ConfirmDialog({
  open,
  title,
  description,
  confirmLabel,
  cancelLabel = 'Cancel',
  variant = 'danger',
  wide = false,
  busy = false,
  onConfirm,
  onCancel,
  children,
}: ConfirmDialogProps): ReactElement {
  return (
    <AlertDialog.Root
      open={open}
      onOpenChange={(opened) => {
        if (!opened && !busy) onCancel();
      }}
    >
      <AlertDialog.Portal>
        <AlertDialog.Backdrop className="fixed inset-0 z-50 bg-black/60 transition-opacity data-ending-style:opacity-0 data-starting-style:opacity-0" />
        <AlertDialog.Popup
          className={classNames(
            'fixed top-1/2 left-1/2 z-50 max-h-[calc(100dvh-2rem)] w-[calc(100vw-2rem)] -translate-1/2 overflow-y-auto rounded-xl border bg-surface p-6 text-ink shadow-2xl transition-[scale] data-starting-style:scale-95',
            wide ? 'max-w-2xl' : 'max-w-md',
          )}
        >
          <form
            noValidate
            onSubmit={(event) => {
              event.preventDefault();
              // React events cross portals, and would submit a form that holds the dialog.
              event.stopPropagation();
              onConfirm();
            }}
          >
            <AlertDialog.Title className="text-xl font-semibold tracking-tight">
              {title}
            </AlertDialog.Title>
            {description && (
              <AlertDialog.Description render={<div />} className="mt-2 text-sm text-muted">
                {description}
              </AlertDialog.Description>
            )}
            {children && <div className="mt-4 space-y-4 text-sm">{children}</div>}
            <div className="mt-6 flex flex-wrap justify-end gap-3">
              <Button variant="secondary" disabled={busy} onClick={onCancel}>
                {cancelLabel}
              </Button>
              <Button type="submit" variant={variant} busy={busy}>
                {confirmLabel}
              </Button>
            </div>
          </form>
        </AlertDialog.Popup>
      </AlertDialog.Portal>
    </AlertDialog.Root>
  );
}
