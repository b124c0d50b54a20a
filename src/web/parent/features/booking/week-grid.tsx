import { useState, type ReactNode } from 'react';
import type { Slot } from '../../../../contract/api.ts';
import { SLOT_MINUTES } from '../../../../contract/field-rules.ts';
import { formatDay, formatTime, formatWeekday } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { Note } from '../../ui/card.tsx';
import { canChooseTimes } from '../../../shared/enrollment-times.ts';
import { DayLabel, TabPanel, Tabs } from '../../ui/tabs.tsx';
import { useUrlState } from '../../ui/use-url-state.ts';
import { ClockNote } from './clock-note.tsx';
import { SlotButton, type SlotLook } from './slot-button.tsx';
import { byDate, byWeekday, type SlotDay } from './slot-days.ts';
import { ClockChangeNote } from './slot-notes.tsx';
import styles from './slots.module.css';
import { slotsOf, tapOn, type TimesProps } from './taps.ts';

const PARTS_OF_DAY = [
  { from: '00:00', until: '06:00', label: m.slots_night },
  { from: '06:00', until: '12:00', label: m.slots_morning },
  { from: '12:00', until: '18:00', label: m.slots_afternoon },
  { from: '18:00', until: '24:00', label: m.slots_evening },
];

export function WeekGrid({ enrollment, week, onTap }: TimesProps): ReactNode {
  const { trial, lessonDuration } = enrollment;
  const days = (trial ? byDate : byWeekday)(slotsOf(week));
  const has = (look: SlotLook, { slots }: SlotDay): boolean =>
    slots.some((slot) => lookOf(slot, enrollment.id) === look);
  // Chosen once: the day must not change under a finger that has just released its only booking.
  const [openingDay] = useState(
    days.find((each) => has('booked', each)) ?? days.find((each) => has('available', each)),
  );
  const [key = openingDay?.key, setKey] = useUrlState('day');
  const day = days.find((each) => each.key === key) ?? days[0];
  if (!day) return null;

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
      <ClockNote>{trial ? formatDay(day.date) : m.slots_every_week()}</ClockNote>
      <TabPanel id="day" value={day.key}>
        {day.slots.length === 0 && <Note className={styles.closed}>{m.slots_none_that_day()}</Note>}
        <ClockChangeNote slots={day.slots} />
        {partsOf(day).map(({ label, slots }) => (
          <section key={label} className={styles.part}>
            <h3>{label}</h3>
            <div className={styles.grid}>
              {slots.map((slot) => (
                <SlotButton
                  key={`${slot.dayOfWeek} ${slot.index}`}
                  time={formatTime(slot.startTime)}
                  look={lookOf(slot, enrollment.id)}
                  notes={slot}
                  locked={!canChooseTimes(enrollment)}
                  onTap={() => onTap(tapOn(slot, week, enrollment))}
                />
              ))}
            </div>
          </section>
        ))}
        {lessonDuration > SLOT_MINUTES && <Note>{m.slots_long_lesson({ minutes: lessonDuration })}</Note>}
      </TabPanel>
    </>
  );
}

function dayTab(
  { key, date }: SlotDay,
  { dated, marked }: { dated: boolean; marked: boolean },
): { value: string; name: string; label: ReactNode } {
  const name = dated ? formatDay(date) : formatWeekday(date, 'long');
  return {
    value: key,
    name: marked ? m.slots_day_booked({ day: name }) : name,
    label: <DayLabel weekday={formatWeekday(date)} day={dated ? Number(date.slice(8)) : undefined} marked={marked} />,
  };
}

function partsOf(day: SlotDay): { label: string; slots: Slot[] }[] {
  return PARTS_OF_DAY.map(({ from, until, label }) => ({
    label: label(),
    slots: day.slots.filter(({ startTime }) => formatTime(startTime) >= from && formatTime(startTime) < until),
  })).filter(({ slots }) => slots.length > 0);
}

function lookOf(slot: Slot, enrollmentId: string): SlotLook {
  if (slot.status === 'FREE') return 'unavailable';
  if (slot.status === 'AVAILABLE') return 'available';
  if (slot.enrollmentId !== enrollmentId) return 'taken';
  return slot.continuation ? 'continued' : 'booked';
}
