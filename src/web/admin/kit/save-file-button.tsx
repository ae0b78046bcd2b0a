import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { Button } from '#web/ui/button.tsx';
import { toastFailure } from './toast.ts';

interface SaveFileButtonProps extends Omit<ComponentProps<typeof Button>, 'busy' | 'onClick'> {
  save: () => Promise<unknown>;
}

/** Busy until the file has arrived; a failure is told in a toast. */
export function SaveFileButton({ save, children, ...rest }: SaveFileButtonProps): ReactElement {
  const { mutate, isPending } = useMutation({
    mutationFn: save,
    onError: (error) => toastFailure(error, 'The file could not be downloaded'),
  });
  return (
    <Button variant="secondary" busy={isPending} onClick={() => mutate()} {...rest}>
      {!isPending && <Download />}
      {children}
    </Button>
  );
}
