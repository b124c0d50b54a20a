import type { ReactNode } from 'react';
import type { Group } from '../../../../contract/api.ts';
import { formatDayTime, formatWeeklyTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { Card, Note } from '../../ui/card.tsx';
import { canChooseTimes, inWeekOrder } from '../../../shared/enrollment-times.ts';
import { Tag } from '../../ui/tag.tsx';
import { ClockNote } from './clock-note.tsx';
import { SlotButton, type SlotLook } from './slot-button.tsx';
import { ClockChangeNote } from './slot-notes.tsx';
import styles from './slots.module.css';
import type { TimesProps } from './taps.ts';

export function GroupList({ enrollment, week, onTap }: TimesProps): ReactNode {
  return (
    <>
      <ClockNote>{m.slots_every_week()}</ClockNote>
      <ClockChangeNote slots={week.groups.flatMap(({ times }) => times)} />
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
                look={lookOf(group)}
                notes={slot}
                locked={!canChooseTimes(enrollment)}
                onTap={() => onTap({ enrollment, slot, booked: !group.joined, groupId: group.id })}
              />
            ))}
          </div>
          <Note>
            {m.group_lessons_left({ count: group.lessonsLeft })}
            {group.nextLessonDateTime && ` · ${m.group_from({ when: formatDayTime(group.nextLessonDateTime) })}`}
          </Note>
        </Card>
      ))}
      <Note>{m.group_how()}</Note>
    </>
  );
}

function lookOf({ joined, seatsLeft, lessonsLeft }: Group): SlotLook {
  if (joined) return 'booked';
  if (lessonsLeft === 0) return 'unavailable';
  return seatsLeft > 0 ? 'available' : 'full';
}
