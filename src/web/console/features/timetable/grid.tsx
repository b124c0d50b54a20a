import { Group, Text, VisuallyHidden } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { Ellipsis } from 'lucide-react';
import { Fragment, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { dateOf, formatDay, formatWeekday } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { slotLabel } from '../../../shared/week-labels.ts';
import { useMe } from '../../ui/me.ts';
import type { Row } from './cells.ts';
import { faceOf } from './faces.ts';
import styles from './grid.module.css';

const ARROWS: Partial<Record<string, [days: number, rows: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface Place {
  day: number;
  /** The half hour of the day. */
  index: number;
}

interface Props {
  dates: string[];
  rows: Row[];
  isSchool: boolean;
  onOpen: (place: Place, cell: HTMLElement) => void;
}

/** One stop for the Tab key. The arrows move within it. */
export function Grid({ dates, rows, isSchool, onOpen }: Props): ReactNode {
  const today = dateOf(useMe().now);
  const isPhone = useMediaQuery('(max-width: 48em)', undefined, { getInitialValueInEffect: false });
  const ref = useRef<HTMLTableElement>(null);
  const [focused, setFocused] = useState({ day: 0, row: 0 });
  const cursor = { day: focused.day, row: Math.min(focused.row, rows.length - 1) };

  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    ref.current?.querySelector<HTMLElement>(`[data-cell="${cursor.day + step[0]} ${cursor.row + step[1]}"]`)?.focus();
  }

  function drawCell({ index, cells }: Row, row: number, date: string, day: number): ReactNode {
    const { look, title, note, said } = faceOf(cells[day] ?? [], isSchool, isPhone);
    return (
      <button
        type="button"
        className={styles.cell}
        data-cell={`${day} ${row}`}
        data-look={look}
        aria-label={`${formatDay(date)} ${slotLabel(index)}: ${said}`}
        aria-disabled={look === 'NOTHING'}
        tabIndex={day === cursor.day && row === cursor.row ? 0 : -1}
        onFocus={() => setFocused({ day, row })}
        onKeyDown={onKeyDown}
        onClick={({ currentTarget }) => look !== 'NOTHING' && onOpen({ day, index }, currentTarget)}
      >
        <strong>{title}</strong> <span>{note}</span>
      </button>
    );
  }

  return (
    <table ref={ref} className={styles.grid} aria-label={m.timetable_title()}>
      <thead>
        <tr>
          <td />
          {dates.map((date) => (
            <th key={date} scope="col" aria-current={date === today ? 'date' : undefined}>
              <span>{formatWeekday(date)}</span> <span>{Number(date.slice(8))}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((each, row) => {
          const expected = (rows[row - 1]?.index ?? each.index - 1) + 1;
          return (
            <Fragment key={each.index}>
              {expected < each.index && (
                <tr>
                  <td colSpan={dates.length + 1} className={styles.fold}>
                    <Ellipsis size={14} aria-hidden />
                    <VisuallyHidden>
                      {m.timetable_folded({ from: slotLabel(expected), until: slotLabel(each.index) })}
                    </VisuallyHidden>
                  </td>
                </tr>
              )}
              <tr>
                <th scope="row">{slotLabel(each.index)}</th>
                {dates.map((date, day) => (
                  <td key={date}>{drawCell(each, row, date, day)}</td>
                ))}
              </tr>
            </Fragment>
          );
        })}
      </tbody>
    </table>
  );
}

export function Legend(): ReactNode {
  const looks = {
    ONE_TO_ONE: m.timetable_booked(),
    GROUP: m.course_type_group(),
    TRIAL: m.teaching_trial(),
    HELD: m.timetable_held(),
  };
  return (
    <Group gap="xs">
      {Object.entries(looks).map(([look, label]) => (
        <span key={look} className={styles.key} data-look={look}>
          {label}
        </span>
      ))}
      <Text size="sm" c="dimmed">
        {m.timetable_hint()}
      </Text>
    </Group>
  );
}
