import { useState, type ReactNode } from 'react';
import { formatDayTime, formatWeeklyTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { Button } from '../../ui/button.tsx';
import { Card, Note } from '../../ui/card.tsx';
import { inWeekOrder } from '../../../shared/enrollment-times.ts';
import { Tag } from '../../ui/tag.tsx';
import { describeChange } from './clock-changes.ts';
import { ClockNote } from './clock-note.tsx';
import { SlotButton } from './slot-button.tsx';
import { groupFace } from './slot-faces.ts';
import styles from './slots.module.css';
import type { TimesProps } from './taps.ts';
import { WaitSheet } from './wait-sheet.tsx';

export function GroupList({ enrollment, week, unanswered, onTap }: TimesProps): ReactNode {
  const clocksChange = week.groups.some(({ times }) => times.some(({ clockChange }) => clockChange));
  const [asked, setAsked] = useState<string>();
  const awaited = week.groups.find(({ id }) => id === asked);
  return (
    <>
      <ClockNote when={m.slots_every_week()} changes={clocksChange ? [m.slots_clocks_change()] : []} />
      {week.groups.map((group) => (
        <Card key={group.id} role="group" aria-labelledby={group.id} className={styles.group}>
          <div className={styles.groupHead}>
            <h3 id={group.id}>{m.group_of({ count: group.seats })}</h3>
            <Tag tone={group.seatsLeft > 0 ? 'good' : 'neutral'}>
              {group.seatsLeft > 0 ? m.group_seats_left({ count: group.seatsLeft }) : m.group_no_seats()}
            </Tag>
          </div>
          <div className={styles.groupTimes}>
            {inWeekOrder(group.times, ({ startTime }) => startTime).map((slot) => (
              <SlotButton
                key={slot.startTime}
                time={formatWeeklyTime(slot.startTime)}
                face={groupFace(group, slot)}
                note={slot.clockChange && describeChange(slot.clockChange)}
                busy={unanswered.some(({ groupId, booked }) => groupId === group.id && booked !== group.joined)}
                onTap={() => onTap({ enrollment, slot, booked: !group.joined, groupId: group.id })}
              />
            ))}
          </div>
          <Note>
            {m.group_lessons_left({ count: group.lessonsLeft })}
            {group.nextLessonDateTime && ` · ${m.group_from({ when: formatDayTime(group.nextLessonDateTime) })}`}
          </Note>
          {group.timesFromDateTime && (
            <Note>{m.group_times_from({ when: formatDayTime(group.timesFromDateTime) })}</Note>
          )}
          {group.waitlist && group.seatsLeft === 0 && !group.joined && (
            <Button variant="tint" size="small" onClick={() => setAsked(group.id)}>
              {group.waitlist.entryId ? m.waitlist_position(group.waitlist) : m.waitlist_join()}
            </Button>
          )}
        </Card>
      ))}
      <Note>{m.group_how()}</Note>
      {awaited?.waitlist && (
        <WaitSheet
          enrollment={enrollment}
          teacherId={week.teacherId}
          times={awaited.times}
          waitlist={awaited.waitlist}
          onClose={() => setAsked(undefined)}
        />
      )}
    </>
  );
}
