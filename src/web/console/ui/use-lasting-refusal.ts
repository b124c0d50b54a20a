import { useEffect, useRef } from 'react';
import { toast } from '../../shared/toasts.ts';

/**
 * A refusal fetches the screen again, which may take away a confirmation's row, and the confirmation with it. That
 * would look like success, so the refusal becomes a toast. Returns the way to close that shows none.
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
