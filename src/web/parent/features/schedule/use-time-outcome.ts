import { useNavigate } from '@tanstack/react-router';
import { useState } from 'react';
import type { Refusal } from '../../../shared/api-error.ts';
import { dateOf } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { toast } from '../../../shared/toasts.ts';

interface TimeOutcome {
  /** True while the chosen time is the one that was refused for lack of credit. */
  isUnpaid: boolean;
  onSuccess: (lesson: { startDateTime: string }) => Promise<void>;
  onRefusal: (refusal: Refusal) => boolean;
}

/** Handles the server's answer to booking one open time, for a move, a make-up or an extra lesson. */
export function useTimeOutcome(time: string | undefined): TimeOutcome {
  const navigate = useNavigate();
  const [unpaidTime, setUnpaidTime] = useState<string>();
  return {
    isUnpaid: time !== undefined && time === unpaidTime,
    onSuccess: ({ startDateTime }) =>
      navigate({ to: '/schedule', search: { date: dateOf(startDateTime) }, replace: true }),
    onRefusal({ code }) {
      if (code === 'TIME_NOT_OPEN') toast(m.move_taken, 'danger');
      if (code === 'INSUFFICIENT_BALANCE') setUnpaidTime(time);
      return code === 'TIME_NOT_OPEN' || code === 'INSUFFICIENT_BALANCE';
    },
  };
}
