import { useLocation, useNavigate } from '@tanstack/react-router';
import { useState, type ComponentProps, type ReactNode } from 'react';
import type { Enrollment, Preview } from '../../../contract/api.ts';
import { allows } from '../../../contract/transitions.ts';
import { formatDayTime } from '../../shared/dates.ts';
import { m } from '../../shared/messages.ts';
import { useParent } from '../../shared/queries.ts';
import { Button, ButtonLink } from './button.tsx';
import { Note } from './card.tsx';
import { ClaimBars, useOpenClaims } from './claim-bars.tsx';
import { PreviewSheet } from './preview/preview-sheet.tsx';
import { usePreviewed } from './preview/use-previewed.ts';
import { Sheet } from './sheet.tsx';

const WORDINGS = {
  'PUT /enrollment/start': {
    label: m.enrollment_start,
    title: m.enrollment_start_question,
    anyway: m.enrollment_start_anyway,
    done: m.enrollment_started,
  },
  'PUT /enrollment/restart': {
    label: m.enrollment_restart,
    title: m.enrollment_restart_question,
    anyway: m.enrollment_restart_anyway,
    done: m.enrollment_restarted,
  },
};

interface Props extends Pick<ComponentProps<typeof Button>, 'variant' | 'size'> {
  enrollment: Enrollment;
  /** What the screen says of the start. Unless given, it is the enrollment's own date for its first lesson. */
  seen?: { preview?: Preview; firstLessonDateTime?: string | null };
  /** Awaited first. False calls the start off. */
  whenReady?: () => Promise<boolean>;
  onStarted?: () => unknown;
}

export function canStart({ status, studentDeleted }: Enrollment): boolean {
  return !studentDeleted && (allows(status, 'start') || allows(status, 'restart'));
}

export function startCall({ status }: Enrollment): 'PUT /enrollment/start' | 'PUT /enrollment/restart' {
  return allows(status, 'restart') ? 'PUT /enrollment/restart' : 'PUT /enrollment/start';
}

/** Start, or Restart. A refusal leads to what is missing: a time, or credit. */
export function StartButton({ enrollment, seen, whenReady, onStarted, ...look }: Props): ReactNode {
  const navigate = useNavigate();
  const [waiting, setWaiting] = useState(false);
  const [shortOfCredit, setShortOfCredit] = useState(false);
  const call = startCall(enrollment);
  const { label, title, anyway, done } = WORDINGS[call];
  const start = usePreviewed(call, {
    success: done,
    onSuccess: onStarted,
    onRefusal({ code }) {
      if (code === 'NO_SLOT') void findTimes();
      if (code !== 'INSUFFICIENT_BALANCE') return false;
      setShortOfCredit(true);
      return true;
    },
  });

  /** Leads to choosing times. If the times on screen have lapsed, the course's card says so and offers them again. */
  function findTimes(): Promise<void> {
    if (enrollment.arranges.length > 0) return navigate({ to: '/enrollments' });
    return navigate({ to: '/arrange/$enrollmentId', params: { enrollmentId: enrollment.id } });
  }

  async function startWhenReady(): Promise<void> {
    setWaiting(true);
    const ready = !whenReady || (await whenReady());
    setWaiting(false);
    if (ready) await start.run({ id: enrollment.id }, seen ?? { firstLessonDateTime: enrollment.nextLessonDateTime });
  }

  return (
    <>
      <Button {...look} busy={waiting || start.pending} onClick={() => void startWhenReady()}>
        {label()}
      </Button>
      {start.question && (
        <PreviewSheet
          question={start.question}
          title={title({ child: enrollment.studentNickname })}
          confirm={label()}
          anyway={anyway()}
        />
      )}
      {shortOfCredit && <AddFundsSheet heldUntil={enrollment.heldUntil} onClose={() => setShortOfCredit(false)} />}
    </>
  );
}

function AddFundsSheet({ heldUntil, onClose }: { heldUntil: string | null; onClose: () => void }): ReactNode {
  const here = useLocation({ select: (location) => location.href });
  const frozen = useParent().data?.frozenLessons ?? 0;
  const { claims, isWaiting } = useOpenClaims();
  return (
    <Sheet
      title={isWaiting ? m.direct_waiting() : m.enrollment_short_title()}
      onClose={onClose}
      bottom={
        <>
          <ButtonLink to="/recharge" search={{ redirect: here }} variant={isWaiting ? 'tint' : 'primary'}>
            {m.add_funds()}
          </ButtonLink>
          <Button variant="plain" onClick={onClose}>
            {m.not_now()}
          </Button>
        </>
      }
    >
      <ClaimBars claims={claims} />
      <p>{isWaiting ? m.direct_start_later() : m.insufficient_balance()}</p>
      <div>
        {frozen > 0 && <Note>{m.balance_part_frozen({ lessons: m.lessons({ count: frozen }) })}</Note>}
        {!isWaiting && <Note>{m.enrollment_short_return()}</Note>}
        {heldUntil && <Note>{m.enrollment_held_until({ when: formatDayTime(heldUntil) })}</Note>}
      </div>
    </Sheet>
  );
}
