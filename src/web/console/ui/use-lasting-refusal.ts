import { useEffect, useRef } from 'react';
import { toast } from '../../shared/toasts.ts';

/**
 * A refusal refetches the screen, which may unmount a confirmation along with its row. That would look like
 * success, so the refusal is then shown as a toast. Returns a close function that shows no toast.
 */
export function useLastingRefusal(refusal: string | undefined, onClose: () => void): () => void {
  const unread = useRef<string>(undefined);
  useEffect(() => {
    unread.current = refusal;
  }, [refusal]);
  useEffect(
    () => () => {
      if (unread.current) toast(unread.current, 'danger');
    },
    [],
  );
  return () => {
    unread.current = undefined;
    onClose();
  };
}
