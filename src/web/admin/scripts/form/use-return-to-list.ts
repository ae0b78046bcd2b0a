import { useNavigate } from '@tanstack/react-router';
import { useEffect } from 'react';
import { toastSuccess } from '../../kit/toast.ts';

/** Once the script is saved, goes to the list and says so there. */
export function useReturnToList(isSaved: boolean, message: string, delayMs = 0): void {
  const navigate = useNavigate();
  useEffect(() => {
    if (!isSaved) return;
    const timer = setTimeout(() => {
      void navigate({ to: '/admin/scripts' }).then(() => toastSuccess(message));
    }, delayMs);
    return () => clearTimeout(timer);
  }, [isSaved, message, delayMs, navigate]);
}
