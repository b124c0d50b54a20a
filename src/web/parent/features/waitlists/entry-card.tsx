import { useNavigate } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import type { WaitlistEntry } from '../../../../contract/api.ts';
import { formatDayTime, formatWeeklyTime } from '../../../shared/dates.ts';
import { inWeekOrder } from '../../../shared/enrollment-times.ts';
import { m } from '../../../shared/messages.ts';
import { useSchool } from '../../../shared/queries.ts';
import { useAction } from '../../../shared/use-action.ts';
import { Callout } from '../../ui/alert.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Card, Note } from '../../ui/card.tsx';
import { PreviewSheet } from '../../ui/preview/preview-sheet.tsx';
import { usePreviewed } from '../../ui/preview/use-previewed.ts';
import { ConfirmSheet } from '../../ui/sheet.tsx';
import { Tag } from '../../ui/tag.tsx';
import { TimeList } from '../../ui/time-list.tsx';
import styles from './waitlists.module.css';

export function EntryCard({ entry }: { entry: WaitlistEntry }): ReactNode {
  const { id, studentNickname, courseName, teacherNickname, position, heldUntil, obstacle } = entry;
  const times = inWeekOrder(entry.times, ({ startTime }) => startTime).map(({ startTime }) =>
    formatWeeklyTime(startTime),
  );
  const hours = useSchool().data?.rules.offerHoldHours;
  const subject = [studentNickname, ...times].join(' · ');
  return (
    <Card role="group" aria-labelledby={id} className={styles.entry}>
      <div className={styles.head}>
        <h2 id={id}>{`${studentNickname} · ${courseName}`}</h2>
        <Tag tone={heldUntil ? 'good' : 'gold'}>
          {heldUntil ? m.waitlist_held() : m.waitlist_position({ position })}
        </Tag>
      </div>
      <div className={styles.times}>
        <TimeList times={times} />
        <Note>{m.schedule_with_teacher({ teacher: teacherNickname })}</Note>
      </div>
      {heldUntil && <Callout tone="good">{m.waitlist_held_until({ when: formatDayTime(heldUntil) })}</Callout>}
      {!heldUntil && hours && <Callout>{m.waitlist_how({ hours: m.hours({ count: hours }) })}</Callout>}
      {obstacle && <Callout tone="gold">{m.waitlist_obstacle({ why: obstacle.message })}</Callout>}
      <div className={styles.actions}>
        <LeaveButton entry={entry} subject={subject} />
        {heldUntil &&
          (obstacle ? (
            <ButtonLink to="/enrollments" size="small">
              {m.enrollments_title()}
            </ButtonLink>
          ) : (
            <TakeButton entry={entry} subject={subject} />
          ))}
      </div>
    </Card>
  );
}

interface ButtonProps {
  entry: WaitlistEntry;
  subject: string;
}

/** If the course is not running, taking the place only holds it, so the parent is sent on to Start. */
function TakeButton({ entry, subject }: ButtonProps): ReactNode {
  const { teacherId: id, enrollmentId, enrollmentStatus, times } = entry;
  const navigate = useNavigate();
  const isRunning = enrollmentStatus === 'STARTED';
  const { run, pending, question } = usePreviewed('PUT /teachingTimeSlots/timeSlot/toggleBooked', {
    success: isRunning ? m.waitlist_taken : m.waitlist_taken_start,
    onSuccess: () =>
      isRunning
        ? navigate({ to: '/enrollments', replace: true })
        : navigate({ to: '/teacher/$id/$enrollmentId', params: { id, enrollmentId }, replace: true }),
  });
  const [time] = times;
  if (!time) return null;
  const { dayOfWeek, index } = time;
  return (
    <>
      <Button
        size="small"
        busy={pending}
        onClick={() => void run({ id, enrollmentId, dayOfWeek, index, booked: true })}
      >
        {m.waitlist_take()}
      </Button>
      {question && (
        <PreviewSheet
          question={question}
          title={m.slot_book_question()}
          subject={subject}
          confirm={m.waitlist_take()}
          anyway={m.slot_book_anyway()}
        />
      )}
    </>
  );
}

function LeaveButton({ entry: { id, heldUntil }, subject }: ButtonProps): ReactNode {
  const [asking, setAsking] = useState(false);
  const leave = useAction('DELETE /waitlist/deleteById', { success: m.waitlist_left });
  const label = heldUntil ? m.waitlist_decline() : m.waitlist_leave();
  return (
    <>
      <Button variant="plain" size="small" onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <ConfirmSheet
          title={heldUntil ? m.waitlist_decline_question() : m.waitlist_leave_question()}
          confirm={label}
          danger
          busy={leave.pending}
          onConfirm={() => leave.run({ id })}
          onClose={() => setAsking(false)}
        >
          <Note>{subject}</Note>
          <p>{heldUntil ? m.waitlist_decline_text() : m.waitlist_leave_text()}</p>
        </ConfirmSheet>
      )}
    </>
  );
}
