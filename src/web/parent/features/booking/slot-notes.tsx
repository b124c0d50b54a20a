import { Clock, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SlotNotes } from '../../../../contract/api.ts';
import { formatMonthDay, formatTime, formatWeeklyTime, weekdayOf } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { Note } from '../../ui/card.tsx';
import styles from './slots.module.css';

/** The small print under a slot. */
export function SlotCaption({ id, notes }: { id: string; notes: SlotNotes }): ReactNode {
  const { siblings, clockChange } = notes;
  return (
    <div id={id} className={styles.caption}>
      {siblings && (
        <p className={styles.sibling}>
          <UsersRound size={12} /> {m.slot_sibling({ names: siblings.join(m.me_name_separator()) })}
        </p>
      )}
      {clockChange && <p>{describeChange(clockChange)}</p>}
    </div>
  );
}

/** Explains the small print, where there is any about the clocks. */
export function ClockChangeNote({ slots }: { slots: SlotNotes[] }): ReactNode {
  if (!slots.some(({ clockChange }) => clockChange)) return null;
  return (
    <Note className={styles.clock}>
      <Clock size={16} />
      {m.slots_clocks_change()}
    </Note>
  );
}

function describeChange({ from, to }: NonNullable<SlotNotes['clockChange']>): string {
  const time = weekdayOf(from) === weekdayOf(to) ? formatTime(to) : formatWeeklyTime(to);
  // A line may break before the date, never inside it.
  return m.slot_moves({ time, date: formatMonthDay(to).replace(' ', '\u00a0') });
}
