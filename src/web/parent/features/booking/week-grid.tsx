import { useState, type ReactNode } from 'react';
import type { Slot } from '../../../../contract/api.ts';
import { SLOT_MINUTES } from '../../../../contract/field-rules.ts';
import { formatDay, formatTime, formatWeekday } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { Note } from '../../ui/card.tsx';
import { datedDayName, weekdayName } from '../../ui/day-names.ts';
import { DayLabel, TabPanel, Tabs } from '../../ui/tabs.tsx';
import { useUrlState } from '../../ui/use-url-state.ts';
import { summarizeChanges } from './clock-changes.ts';
import { ClockNote } from './clock-note.tsx';
import { SlotButton } from './slot-button.tsx';
import { byDate, byWeekday, type SlotDay } from './slot-days.ts';
import { slotFace, type SlotFace } from './slot-faces.ts';
import styles from './slots.module.css';
import { isSameTap, slotsOf, tapOn, type TimesProps } from './taps.ts';
import { WaitSheet } from './wait-sheet.tsx';

export function WeekGrid({ enrollment, week, unanswered, onTap }: TimesProps): ReactNode {
  const { trial, lessonDuration } = enrollment;
  const days = (trial ? byDate : byWeekday)(slotsOf(week));
  const has = (look: SlotFace['look'], { slots }: SlotDay): boolean =>
    slots.some((slot) => slotFace(slot, enrollment.id).look === look);
  // Chosen once, so that releasing a day's only booking does not switch to another day.
  const [openingDay] = useState(
    days.find((each) => has('booked', each)) ?? days.find((each) => has('available', each)),
  );
  const [key = openingDay?.key, setKey] = useUrlState('day');
  const [asked, setAsked] = useState<Slot['startTime']>();
  const day = days.find((each) => each.key === key) ?? days[0];
  if (!day) return null;
  const opensWaitlist = (slot: Slot): boolean => ['taken', 'awaited'].includes(slotFace(slot, enrollment.id).look);
  const awaited = day.slots.find((slot) => slot.startTime === asked && opensWaitlist(slot));

  return (
    <>
      <Tabs
        id="day"
        variant="days"
        label={m.slots_day()}
        tabs={days.map((each) => dayTab(each, { dated: trial, marked: has('booked', each) }))}
        value={day.key}
        onChange={setKey}
      />
      <ClockNote when={trial ? formatDay(day.date) : m.slots_every_week()} changes={summarizeChanges(day.slots)} />
      <TabPanel id="day" value={day.key}>
        {day.slots.length === 0 && <Note className={styles.closed}>{m.slots_none_that_day()}</Note>}
        <div className={styles.grid}>
          {day.slots.map((slot) => (
            <SlotButton
              key={`${slot.dayOfWeek} ${slot.index}`}
              time={formatTime(slot.startTime)}
              face={slotFace(slot, enrollment.id)}
              busy={unanswered.some((tap) => isSameTap(tap, tapOn(slot, week, enrollment)))}
              onTap={() => (opensWaitlist(slot) ? setAsked(slot.startTime) : onTap(tapOn(slot, week, enrollment)))}
            />
          ))}
        </div>
        {lessonDuration > SLOT_MINUTES && <Note>{m.slots_long_lesson({ minutes: lessonDuration })}</Note>}
        {has('taken', day) && <Note>{m.waitlist_grid_hint()}</Note>}
      </TabPanel>
      {awaited?.waitlist && (
        <WaitSheet
          enrollment={enrollment}
          teacherId={week.teacherId}
          times={[awaited]}
          waitlist={awaited.waitlist}
          onClose={() => setAsked(undefined)}
        />
      )}
    </>
  );
}

function dayTab(
  { key, date }: SlotDay,
  { dated, marked }: { dated: boolean; marked: boolean },
): { value: string; name: string; label: ReactNode } {
  const name = dated ? datedDayName(date) : weekdayName(formatWeekday(date), formatWeekday(date, 'long'));
  return {
    value: key,
    name: marked ? m.slots_day_booked({ day: name }) : name,
    label: <DayLabel weekday={formatWeekday(date)} day={dated ? Number(date.slice(8)) : undefined} marked={marked} />,
  };
}
