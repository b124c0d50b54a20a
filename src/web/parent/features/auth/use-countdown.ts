import { useSyncExternalStore } from 'react';
import { CODE_RESEND_SECONDS } from '../../../../contract/field-rules.ts';

const TICK_MS = 250;

/** The seconds left. It reads the clock rather than counting ticks, since a hidden tab's timers stop. */
export function useCountdown(endsAt = 0): number {
  return useSyncExternalStore(onTick, () => {
    const seconds = Math.ceil((endsAt - Date.now()) / 1000);
    // More than the whole wait means that the phone's clock was set back.
    return seconds > 0 && seconds <= CODE_RESEND_SECONDS ? seconds : 0;
  });
}

function onTick(listener: () => void): () => void {
  const timer = setInterval(listener, TICK_MS);
  return () => clearInterval(timer);
}
