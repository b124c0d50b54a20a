// The week as half hours of the viewer's wall clock. An hour that her clocks repeat has both its times in one cell.
import type { Timetable, TimetableMeeting, TimetableTime } from '../../../../contract/api.ts';
import { SLOT_MINUTES, SLOTS_PER_DAY } from '../../../../contract/field-rules.ts';

const SLOT_MS = SLOT_MINUTES * 60_000;

interface Teacher {
  id: string;
  nickname: string;
}

export type MeetingEntry = { teacher: Teacher; meeting: TimetableMeeting; time?: undefined; isContinued: boolean };
export type TimeEntry = { teacher: Teacher; time: TimetableTime; meeting?: undefined };
export type Entry = MeetingEntry | TimeEntry;

export interface Row {
  /** The half hour of the day. */
  index: number;
  /** Monday to Sunday. */
  cells: Entry[][];
}

/** Only the rows that have anything in them. In a cell, meetings come first. */
export function rowsOf({ dates, teachers }: Timetable): Row[] {
  const monday = Date.parse(`${String(dates[0])}T00:00:00Z`);
  const rows = Array.from({ length: SLOTS_PER_DAY }, (_, index) => ({ index, cells: dates.map((): Entry[] => []) }));
  function place(entry: Entry, startsAt: string, step = 0): void {
    const slot = Math.floor((Date.parse(`${startsAt.slice(0, 19)}Z`) - monday) / SLOT_MS) + step;
    rows[slot % SLOTS_PER_DAY]?.cells[Math.floor(slot / SLOTS_PER_DAY)]?.push(entry);
  }

  for (const teacher of teachers) {
    for (const meeting of teacher.meetings) {
      const length = Date.parse(meeting.endsAt) - Date.parse(meeting.startsAt);
      for (let step = 0; step * SLOT_MS < length; step++)
        place({ teacher, meeting, isContinued: step > 0 }, meeting.startsAt, step);
    }
  }
  for (const teacher of teachers) for (const time of teacher.times) place({ teacher, time }, time.startsAt);
  return rows.filter(({ cells }) => cells.some(({ length }) => length > 0));
}

/** Teachers in many zones offer every hour of the day, which would bury the lessons. A week with none keeps its rows. */
export function busyRows(rows: Row[]): Row[] {
  const busy = rows.filter(({ cells }) => cells.flat().some(({ meeting }) => meeting));
  return busy.length > 0 ? busy : rows;
}
