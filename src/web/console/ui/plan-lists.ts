import type { PlannedLesson, Preview } from '../../../contract/api.ts';
import { formatDayTime, formatWeeklyTime } from '../../shared/dates.ts';
import { m } from '../../shared/messages.ts';

export interface PlanList {
  title: string;
  /** Drawn as a warning. */
  isLoss: boolean;
  count: number;
  /** Formats only the first lines, because a closure may list thousands. */
  lines: (limit: number) => string[];
}

type OfCourse = Pick<PlannedLesson, 'studentNickname' | 'courseName'>;
type Dated = OfCourse & Pick<PlannedLesson, 'startDateTime' | 'teacherNickname'>;
type Parts = (string | false)[];

/** The lists of a preview that have anything in them, the gravest first. */
export function listsOf(preview: Preview): PlanList[] {
  const unpaid = preview.withdrawn.filter(({ reason }) => reason === 'UNPAID');
  const withdrawn = preview.withdrawn.filter(({ reason }) => reason !== 'UNPAID');
  const losses = [
    list(m.plan_cancelled, preview.cancelled, (lesson) => [
      ...dated(lesson),
      lesson.charge > 0 && m.plan_charged({ lessons: m.lessons({ count: lesson.charge }) }),
      lesson.late && lesson.charge === 0 && m.plan_counts_as_taken(),
    ]),
    list(m.plan_unpaid, unpaid, lessonParts),
    list(m.plan_withdrawn, withdrawn, (lesson) => [
      ...lessonParts(lesson),
      lesson.reason === 'COURSE_ENDS' && m.plan_course_ends(),
    ]),
    list(m.plan_skipped, preview.skipped, dated),
    list(m.plan_suspended, preview.suspended, (course) => [
      ...named(course),
      course.atOnce ? m.plan_at_once() : m.plan_from({ when: formatDayTime(course.dateTime) }),
      course.reason === 'INSUFFICIENT' && m.plan_for_want_of_credit(),
      course.heldUntil !== null && m.plan_held_until({ when: formatDayTime(course.heldUntil) }),
    ]),
    list(m.plan_released, preview.released, (time) => dated(time, formatWeeklyTime)),
    list(m.plan_lapsing, preview.lapsing, (course) => [
      ...named(course),
      m.plan_held_until({ when: formatDayTime(course.heldUntil) }),
    ]),
    list(m.plan_progress_reset, preview.progressReset, (course) => [
      ...named(course),
      m.plan_finished_lessons({ count: course.finishedLessons }),
    ]),
  ];
  const others = [
    list(m.plan_rescheduled, preview.rescheduled, (lesson) => [
      ...dated(lesson),
      m.plan_was({ when: formatDayTime(lesson.fromDateTime) }),
    ]),
    list(m.plan_booked, preview.booked, lessonParts),
    list(m.plan_reopened, preview.reopened, dated),
    list(m.plan_kept, preview.kept, lessonParts),
  ];
  return [
    ...losses.map((each) => ({ ...each, isLoss: true })),
    ...others.map((each) => ({ ...each, isLoss: false })),
  ].filter(({ count }) => count > 0);
}

export function list<Item>(
  title: (values: { count: number }) => string,
  items: Item[],
  partsOf: (item: Item) => Parts,
): Omit<PlanList, 'isLoss'> {
  return {
    title: title({ count: items.length }),
    count: items.length,
    lines: (limit) => items.slice(0, limit).map((item) => partsOf(item).filter(Boolean).join(' · ')),
  };
}

function lessonParts(lesson: PlannedLesson): Parts {
  return [...dated(lesson), lesson.extra ? m.plan_extra() : lesson.moved && m.plan_chosen_time()];
}

function dated(lesson: Dated, format = formatDayTime): Parts {
  return [format(lesson.startDateTime), lesson.studentNickname, lesson.teacherNickname, lesson.courseName];
}

function named({ studentNickname, courseName }: OfCourse): Parts {
  return [studentNickname, courseName];
}
