import { useNavigate } from '@tanstack/react-router';
import { CalendarClock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Arrangement } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { usePreviewed } from '../../ui/preview/use-previewed.ts';
import { CancelSheet } from './cancel-sheet.tsx';
import { JoinSheet } from './join-sheet.tsx';
import styles from './lesson.module.css';

export function LessonActions({ lesson }: { lesson: Arrangement }): ReactNode {
  const navigate = useNavigate();
  const [joining, setJoining] = useState(false);
  const cancel = usePreviewed('PUT /arrangement/cancel', { alwaysAsk: true, success: m.schedule_cancel_done });
  // The reason is chosen later, in the sheet. It does not change the preview.
  const askToCancel = (): void => void cancel.run({ id: lesson.id, cancelReason: 'OTHERS' });
  const booked = lesson.status === 'BOOKED';
  return (
    <div className={styles.actions}>
      {/* A lesson may run over, so Join class stays after its end, but is no longer the thing to do. */}
      <Button
        variant={lesson.awaitingReport ? 'tint' : 'primary'}
        size="small"
        disabled={!booked}
        onClick={() => setJoining(true)}
      >
        {m.schedule_join()}
      </Button>
      <Button
        size="small"
        disabled={!awaitsReview(lesson)}
        onClick={() => void navigate({ to: '/reviewArrangement/$arrangementId', params: { arrangementId: lesson.id } })}
      >
        {m.schedule_review()}
      </Button>
      <Button variant="tint" size="small" disabled={!booked} busy={cancel.pending} onClick={askToCancel}>
        {m.schedule_cancel()}
      </Button>
      {lesson.movable && (
        <ButtonLink
          to="/move/$id"
          params={{ id: lesson.id }}
          variant={booked ? 'plain' : 'tint'}
          size="small"
          className={styles.move}
        >
          <CalendarClock size={18} />
          {booked ? m.move_offer() : m.move_make_up_offer()}
        </ButtonLink>
      )}
      {booked && joining && <JoinSheet lesson={lesson} onClose={() => setJoining(false)} />}
      {cancel.question && <CancelSheet lesson={lesson} question={cancel.question} />}
    </div>
  );
}

export function awaitsReview(lesson: Arrangement): boolean {
  return lesson.status === 'FINISHED' && !lesson.reviewed;
}
