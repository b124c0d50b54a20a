import { useEffect } from 'react';

/** A child who only listens does not touch her tablet, and it would go to sleep. */
export function useAwakeScreen(): void {
  useEffect(() => {
    // Safari has it from 16.4.
    if (!('wakeLock' in navigator)) return;
    let held: Promise<WakeLockSentinel | null> = Promise.resolve(null);
    // The browser releases the lock whenever the page is hidden, and refuses it on a low battery.
    function hold(): void {
      if (!document.hidden) held = navigator.wakeLock.request('screen').catch(() => null);
    }
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      void held.then((lock) => lock?.release());
    };
  }, []);
}
