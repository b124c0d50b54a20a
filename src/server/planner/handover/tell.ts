// Pure: what a handover tells a family and the two teachers. Each has one notice for a child's course.
import { randomUUID } from 'node:crypto';
import type { NewNotice } from '../../modules/notices/notify.ts';
import { substituteNotice } from '../../modules/notices/tell-parent.ts';
import { termsOf } from '../../modules/slots/terms.ts';
import { byStart } from '../../platform/clock.ts';
import type { HandedTimeFacts } from '../../platform/database/tables/notices.ts';
import { timesOf, type Family } from '../family.ts';
import type { LessonItem, TimeItem } from './items.ts';

interface Given {
  teacherId: string;
  toTeacherId: string;
  times: (TimeItem & { facts: HandedTimeFacts })[];
  lessons: LessonItem[];
}

/** `family` is the snapshot after the handover. */
export function tellOfHandover(family: Family, given: Given): Family {
  const notices = family.enrollments.flatMap(({ id }) => noticesOfCourse(family, id, given));
  return { ...family, notices: [...family.notices, ...notices] };
}

function noticesOfCourse(family: Family, enrollmentId: string, given: Given): NewNotice[] {
  const { teacherId, toTeacherId } = given;
  const times = given.times.filter((item) => item.enrollmentId === enrollmentId);
  const booked = given.lessons.flatMap(({ lesson }) =>
    lesson.enrollmentId === enrollmentId && 'meetingId' in lesson ? lesson : [],
  );
  const isRegular = timesOf(family, enrollmentId)
    .flatMap(termsOf)
    .some((term) => term.teacherId === toTeacherId);
  if (!isRegular) return booked.map((lesson) => substituteNotice(lesson, toTeacherId));

  const notice = (to: { parentId: string } | { teacherId: string }, lessons: typeof booked): NewNotice | [] => {
    const [first] = [...times, ...lessons].sort(byStart);
    if (!first) return [];
    const handover = {
      times: times.map(({ facts }) => facts),
      lessons: lessons.map(({ startsAt }) => startsAt.toISOString()),
    };
    const about = { enrollmentId, subjectId: first.id, happensAt: first.startsAt };
    // Any cause will do, since the change happens only once, in this transaction.
    return { ...to, ...about, kind: 'HANDOVER', cause: randomUUID(), facts: { teacherId: toTeacherId, handover } };
  };
  // A teacher hears of single lessons through the usual notices of timetable changes.
  return [
    notice({ parentId: family.parent.id }, booked),
    notice({ teacherId }, []),
    notice({ teacherId: toTeacherId }, []),
  ].flat();
}
