// What a cell of the timetable says.
import type { TimetableMeeting, TimetableTime } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import type { Entry } from './cells.ts';

export interface Face {
  look: TimetableMeeting['kind'] | TimetableTime['state'] | 'NOTHING';
  title?: string;
  note?: string;
  /** For a screen reader. It contains the title and the note, so that voice control finds the cell by them. */
  said: string;
}

const STATES = {
  OPEN: m.timetable_open,
  FREE: m.timetable_free,
  HELD: m.timetable_held,
  AWAY: m.timetable_away,
  CLOSED: m.timetable_closed,
};

/** When several teachers' states share a cell, it shows the first of these. */
const BY_WEIGHT = ['OPEN', 'HELD', 'FREE', 'CLOSED', 'AWAY'] as const;

export function faceOf(entries: Entry[], isSchool: boolean, isPhone: boolean): Face {
  const [only] = entries;
  if (!only) return { look: 'NOTHING', said: m.timetable_not_offered() };
  if (!isSchool && entries.length === 1) return faceOfEntry(only, isPhone);

  const all = entries.flatMap(({ teacher, meeting }) => (meeting ? { ...meeting, teacher } : []));
  // A group that nobody has joined is not booked, and is shown only where nothing else is.
  const booked = all.filter(({ pupils }) => pupils.length > 0);
  const meetings = booked.length > 0 ? booked : all.slice(0, 1);
  const count = entries.filter(({ time }) => time?.state === 'OPEN').length;
  const open = count > 0 ? m.timetable_count_open({ count }) : undefined;
  const [first] = meetings;
  if (!first) {
    const look = BY_WEIGHT.find((state) => entries.some(({ time }) => time?.state === state)) ?? 'FREE';
    return { look, note: look === 'FREE' ? undefined : (open ?? STATES[look]()), said: open ?? STATES[look]() };
  }
  const isOne = meetings.length === 1;
  const long = isOne
    ? `${titleOf(first)} · ${first.teacher.nickname}`
    : m.timetable_count_booked({ count: meetings.length });
  const short = isOne ? shortTitleOf(first) : String(meetings.length);
  const title = isPhone ? short : long;
  return {
    look: meetings.every(({ kind }) => kind === first.kind) ? first.kind : 'ONE_TO_ONE',
    title,
    note: open,
    said: [title, open].filter(Boolean).join(', '),
  };
}

function faceOfEntry(entry: Entry, isPhone: boolean): Face {
  if (entry.meeting) {
    const { meeting, isContinued } = entry;
    const [title, note] = [
      (isPhone ? shortTitleOf : titleOf)(meeting),
      meeting.kind === 'TRIAL' ? m.teaching_trial() : meeting.course,
    ];
    const words = isContinued ? {} : { title, note };
    return { look: meeting.kind, ...words, said: `${title}, ${note}` };
  }
  const { state, holder } = entry.time;
  const said = STATES[state]();
  if (holder) return { look: state, title: holder, note: said, said: `${holder}, ${said}` };
  return { look: state, note: state === 'OPEN' || state === 'FREE' ? undefined : said, said };
}

/** In full, for a cell's dialog. */
export function describeEntry({ meeting, time }: Entry): string {
  if (meeting) {
    const { kind, pupils, course } = meeting;
    const who = kind === 'GROUP' ? [titleOf(meeting), pupils.join(', ')] : pupils;
    return [...who, course, kind === 'TRIAL' && m.teaching_trial()].filter(Boolean).join(' · ');
  }
  if (time.holder) return m.timetable_held_for({ holder: time.holder });
  return time.state === 'FREE' ? m.timetable_free_note() : STATES[time.state]();
}

function titleOf({ kind, pupils, seats }: TimetableMeeting): string {
  return kind === 'GROUP' ? m.timetable_seats({ taken: pupils.length, seats }) : pupils.join(', ');
}

function shortTitleOf({ kind, pupils, seats }: TimetableMeeting): string {
  return kind === 'GROUP' ? `${pupils.length}/${seats}` : pupils.join(', ');
}
