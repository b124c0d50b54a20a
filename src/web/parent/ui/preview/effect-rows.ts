import type { PlannedLesson, Preview } from '../../../../contract/api.ts';
import type { SkipReason, WithdrawalReason } from '../../../../contract/enums.ts';
import { formatDayTime, formatWeeklyTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { SKIP_REASON_LABELS } from '../skip-reason-labels.ts';
import type { Tone } from '../tag.tsx';

type Course = Pick<PlannedLesson, 'enrollmentId' | 'studentNickname' | 'courseName'>;
type Dated = Course & { startDateTime: string; moved?: boolean };

/** One thing that happens to one course. */
interface Row {
  label: string;
  tone: Tone;
  course?: Course;
  times: string[];
  note?: string;
}

/** A preview in words: first what is lost, then what is gained, then what stays. */
export function effectRows(preview: Preview, showsCost: boolean): Row[] {
  return [
    ...preview.cancelled.flatMap((lesson) =>
      lessonRows([lesson], m.preview_cancelled(), 'danger', chargeNote(lesson.charge)),
    ),
    ...lostDateRows(preview),
    ...byCourse(preview.released).map((times): Row => ({
      label: m.preview_released(),
      tone: 'gold',
      course: times[0],
      times: times.map(({ startDateTime }) => formatWeeklyTime(startDateTime)),
      note: preview.othersWait ? m.waitlist_others_wait() : m.enrollment_releases_times(),
    })),
    ...courseRows(preview),
    ...preview.rescheduled.flatMap((lesson) =>
      lessonRows([lesson], m.move_moved(), 'brand', m.preview_was({ when: formatDayTime(lesson.fromDateTime) })),
    ),
    ...firstLessonRows(preview),
    ...bookedRows(preview.booked, showsCost),
    ...lessonRows(preview.reopened, m.preview_reopened(), 'good', m.preview_reopened_note()),
    ...lessonRows(preview.kept, m.preview_kept(), 'brand'),
  ];
}

export function byCourse<Item extends Course>(items: Item[]): [Item, ...Item[]][] {
  return groupBy(items, ({ enrollmentId }) => enrollmentId);
}

/** A booked lesson that leave withdraws and a later date that it skips are the same to a parent, so they share a row. */
function lostDateRows({ withdrawn, skipped }: Preview): Row[] {
  const lost = [...withdrawn, ...skipped].sort((a, b) => Date.parse(a.startDateTime) - Date.parse(b.startDateTime));
  return groupBy(lost, ({ reason }) => reason).flatMap((dates) => lessonRows(dates, ...wordsFor(dates[0].reason)));
}

function wordsFor(reason: SkipReason | WithdrawalReason): [label: string, tone: Tone, note: string] {
  if (reason === 'ASKED' || reason === 'SCHOOL') return [m.preview_withdrawn(), 'gold', m.preview_free()];
  if (reason === 'UNPAID') return [m.preview_withdrawn(), 'gold', m.preview_no_credit()];
  if (reason === 'COURSE_ENDS') return [m.preview_withdrawn(), 'gold', m.preview_course_ends()];
  return [m.preview_skipped(), 'neutral', SKIP_REASON_LABELS[reason]()];
}

function courseRows({ suspended, lapsing, progressReset }: Preview): Row[] {
  const row = (course: Course, label: string, note: string): Row => ({ label, tone: 'gold', course, times: [], note });
  return [
    ...suspended.map((course) => {
      if (!course.heldUntil) return row(course, m.preview_suspended(), m.preview_none_held());
      const [from, when] = [formatDayTime(course.dateTime), formatDayTime(course.heldUntil)];
      const note = course.atOnce ? m.preview_held({ when }) : m.preview_held_from({ from, when });
      return row(course, m.preview_suspended(), note);
    }),
    ...lapsing.map((course) =>
      row(course, m.preview_lapsing(), m.preview_lapsing_note({ when: formatDayTime(course.heldUntil) })),
    ),
    ...progressReset.map((course) =>
      row(course, m.preview_reset(), m.preview_reset_note({ lessons: m.lessons({ count: course.finishedLessons }) })),
    ),
  ];
}

/** Adds a row only if the first lesson is too far ahead to be among those booked. */
function firstLessonRows({ firstLessonDateTime: first, booked }: Preview): Row[] {
  if (!first || booked.some(({ startDateTime }) => startDateTime === first)) return [];
  return [{ label: m.preview_first(), tone: 'brand', times: [formatDayTime(first)] }];
}

function bookedRows(booked: PlannedLesson[], showsCost: boolean): Row[] {
  return groupBy(booked, ({ cost }) => String(showsCost && cost)).flatMap((lessons) => {
    const { cost } = lessons[0];
    const note = showsCost && cost > 0 ? m.preview_each_uses({ lessons: m.lessons({ count: cost }) }) : undefined;
    return lessonRows(lessons, m.schedule_status_booked(), 'good', note);
  });
}

function lessonRows(lessons: Dated[], label: string, tone: Tone, note?: string): Row[] {
  return byCourse(lessons).map((dates) => ({ label, tone, course: dates[0], times: dates.map(timeOf), note }));
}

function timeOf({ startDateTime, moved }: Dated): string {
  const when = formatDayTime(startDateTime);
  return moved ? m.preview_own_time({ when }) : when;
}

function chargeNote(charge: number): string {
  return charge > 0 ? m.preview_uses({ lessons: m.lessons({ count: charge }) }) : m.preview_free();
}

function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}
