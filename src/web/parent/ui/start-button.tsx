import { useLocation, useNavigate } from '@tanstack/react-router';
import { useState, type ComponentProps, type ReactNode } from 'react';
import type { Enrollment } from '../../../contract/api.ts';
import { allows } from '../../../contract/transitions.ts';
import { formatDayTime } from '../../shared/dates.ts';
import { m } from '../../shared/messages.ts';
import { useAction } from '../../shared/use-action.ts';
import { Button, ButtonLink } from './button.tsx';
import { Note } from './card.tsx';
import { Sheet } from './sheet.tsx';

interface Props extends Pick<ComponentProps<typeof Button>, 'variant' | 'size'> {
  enrollment: Enrollment;
  /** Awaited first. False calls the start off. */
  whenReady?: () => Promise<boolean>;
  onStarted?: () => unknown;
}

export function canStart({ status, studentDeleted }: Enrollment): boolean {
  return !studentDeleted && (allows(status, 'start') || allows(status, 'restart'));
}

/** Start, or Restart. A refusal leads to what is missing: a time, or credit. */
export function StartButton({ enrollment, whenReady, onStarted, ...look }: Props): ReactNode {
  const navigate = useNavigate();
  const [waiting, setWaiting] = useState(false);
  const [shortOfCredit, setShortOfCredit] = useState(false);
  const restarts = allows(enrollment.status, 'restart');
  const start = useAction(restarts ? 'PUT /enrollment/restart' : 'PUT /enrollment/start', {
    success: restarts ? m.enrollment_restarted : m.enrollment_started,
    onSuccess: onStarted,
    onRefusal({ code }) {
      if (code === 'NO_SLOT') void navigate({ to: '/arrange/$enrollmentId', params: { enrollmentId: enrollment.id } });
      if (code !== 'INSUFFICIENT_BALANCE') return false;
      setShortOfCredit(true);
      return true;
    },
  });

  async function startWhenReady(): Promise<void> {
    setWaiting(true);
    if (!whenReady || (await whenReady())) start.run({ id: enrollment.id });
    setWaiting(false);
  }

  return (
    <>
      <Button {...look} busy={waiting || start.pending} onClick={() => void startWhenReady()}>
        {restarts ? m.enrollment_restart() : m.enrollment_start()}
      </Button>
      {shortOfCredit && <AddFundsSheet heldUntil={enrollment.heldUntil} onClose={() => setShortOfCredit(false)} />}
    </>
  );
}

function AddFundsSheet({ heldUntil, onClose }: { heldUntil: string | null; onClose: () => void }): ReactNode {
  const here = useLocation({ select: (location) => location.href });
  return (
    <Sheet
      title={m.enrollment_short_title()}
      onClose={onClose}
      bottom={
        <>
          <ButtonLink to="/recharge" search={{ redirect: here }}>
            {m.add_funds()}
          </ButtonLink>
          <Button variant="plain" onClick={onClose}>
            {m.not_now()}
          </Button>
        </>
      }
    >
      <p>{m.insufficient_balance()}</p>
      <div>
        <Note>{m.enrollment_short_return()}</Note>
        {heldUntil && <Note>{m.enrollment_held_until({ when: formatDayTime(heldUntil) })}</Note>}
      </div>
    </Sheet>
  );
}
