import { Checkbox, Group } from '@mantine/core';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { WEEKDAYS } from '../../../../contract/enums.ts';
import { m } from '../../../shared/messages.ts';
import { slotLabel, weekdayLabel } from '../../../shared/week-labels.ts';
import { dayOf, DAYS, firstHourWith, rowOf, ROWS, slotAt, slotsBetween } from './slots.ts';
import { useStroke } from './use-stroke.ts';
import styles from './week-grid.module.css';

const ARROWS: Partial<Record<string, [days: number, rows: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** An hour, so that a teacher can start her day earlier without unfolding the night. */
const SPARE_ROWS = 2;

interface Props {
  /** Who has booked each taken slot. Painting skips those slots. */
  holders: Map<number, string>;
  isOpen: (slot: number) => boolean;
  isChanged: (slot: number) => boolean;
  onPaint: (slots: number[], isOpen: boolean) => void;
}

export function WeekGrid({ holders, isOpen, isChanged, onPaint }: Props): ReactNode {
  const firstInUse = firstHourWith((slot) => holders.has(slot) || isOpen(slot) || isChanged(slot));
  // Set once, so that painting never moves the grid under the pointer.
  const [foldedRows] = useState(Math.max(0, (firstInUse ?? 0) - SPARE_ROWS));
  const [isUnfolded, setUnfolded] = useState(false);
  const firstRow = isUnfolded ? 0 : Math.min(foldedRows, firstInUse ?? foldedRows);
  const [focused, setFocused] = useState(0);
  const cursor = slotAt(dayOf(focused), Math.max(rowOf(focused), firstRow));
  const paintable = (from: number, to: number): number[] => slotsBetween(from, to).filter((slot) => !holders.has(slot));
  // A stroke turns everything that it covers into the opposite of where it began.
  const flip = ({ from, to }: { from: number; to: number }): void => onPaint(paintable(from, to), !isOpen(from));
  const { ref, handlers, stroke } = useStroke(flip);
  const wet = new Set(stroke && paintable(stroke.from, stroke.to));
  const weekdays = WEEKDAYS.map((day) => weekdayLabel(day));

  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const [day, row] = [DAYS[dayOf(cursor) + step[0]], ROWS[rowOf(cursor) + step[1]]];
    if (day === undefined || row === undefined || row < firstRow) return;
    const next = slotAt(day, row);
    if (event.shiftKey) onPaint(paintable(next, next), isOpen(cursor));
    ref.current?.querySelector<HTMLElement>(`[data-slot="${next}"]`)?.focus();
  }

  function drawSlot(slot: number): ReactNode {
    const holder = holders.get(slot);
    const time = `${String(weekdays[dayOf(slot)])} ${slotLabel(rowOf(slot))}`;
    const looksOpen = stroke && wet.has(slot) ? !isOpen(stroke.from) : isOpen(slot);
    return (
      <button
        type="button"
        className={styles.slot}
        data-slot={slot}
        data-changed={isChanged(slot) || wet.has(slot) || undefined}
        tabIndex={slot === cursor ? 0 : -1}
        title={holder}
        aria-label={holder === undefined ? time : m.teaching_booked_by({ time, holder })}
        aria-pressed={holder === undefined ? looksOpen : undefined}
        aria-disabled={holder !== undefined}
        onFocus={() => setFocused(slot)}
        onKeyDown={onKeyDown}
        // Handle only clicks by keyboard or screen reader. A pointer's press was handled as a stroke.
        onClick={({ detail }) => detail === 0 && flip({ from: slot, to: slot })}
      >
        {holder}
      </button>
    );
  }

  return (
    <>
      <Group justify="space-between" gap="xs">
        <Group gap="md" className={styles.legend} aria-hidden>
          <span data-kind="open">{m.teaching_open()}</span>
          <span data-kind="booked">{m.teaching_booked()}</span>
          <span>{m.teaching_closed()}</span>
        </Group>
        {foldedRows > 0 && (
          <Checkbox
            label={m.teaching_earlier_hours()}
            checked={isUnfolded}
            onChange={({ target }) => setUnfolded(target.checked)}
          />
        )}
      </Group>
      <table ref={ref} role="grid" aria-label={m.teaching_every_week()} className={styles.grid} {...handlers}>
        <thead>
          <tr>
            <td />
            {weekdays.map((weekday) => (
              <th key={weekday} scope="col">
                {weekday}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ROWS.slice(firstRow).map((row) => (
            <tr key={row}>
              <th scope="row">{slotLabel(row)}</th>
              {DAYS.map((day) => (
                <td key={day}>{drawSlot(slotAt(day, row))}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
