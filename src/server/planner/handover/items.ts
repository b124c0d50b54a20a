// Pure: what a teacher has of one family's one-to-one courses, from a date on.
import { cutoffAt } from '../../modules/enrollments/timing.ts';
import { dateInTerm, isInTerm, termsOf, type Term } from '../../modules/slots/terms.ts';
import { firstOccurrence } from '../../modules/slots/week.ts';
import { after, before, DAY, earliest, HOUR, latest, WEEK } from '../../platform/clock.ts';
import { bookedOf, enrollmentOf, type Family, type Lesson, type RunningTime, type ShelvedLesson } from '../family.ts';

/**
 * Two zones' clocks drift apart by less than this, so a term that ends this far from a start has the same dates in
 * both.
 */
const TERM_MARGIN = 3 * HOUR;

/** Booked, or waiting on the shelf. */
export type ComingLesson = Lesson | ShelvedLesson;

/** The last part of one of the giving teacher's terms. */
export interface Part {
  /** The dates that are given. */
  given: Term;
  /** The whole term, and whether the giving teacher still has a date or a day in it before the given dates. */
  term: Term;
  keepsEarlier: boolean;
  /** The start that the family keeps, which decides the taker's slot. */
  startsAt: Date;
}

interface OfFamily {
  id: string;
  family: Family;
  courseId: string;
  enrollmentId: string;
  startsAt: Date;
}

export interface TimeItem extends OfFamily {
  time: RunningTime;
  /** More than one if the teacher has given the time away and taken it back. */
  parts: [Part, ...Part[]];
  /** The lessons at the weekly time itself. A trial's lesson goes with it, wherever it was moved. */
  lessons: ComingLesson[];
}

export interface LessonItem extends OfFamily {
  lesson: ComingLesson;
}

export function listItems(family: Family, teacherId: string, from: Date): { times: TimeItem[]; lessons: LessonItem[] } {
  const teachersLessons: ComingLesson[] = [...bookedOf(family), ...family.shelf].filter(
    (lesson) => lesson.teacherId === teacherId && !lesson.groupId && lesson.startsAt >= from,
  );
  const ofCourse = (enrollmentId: string): Pick<OfFamily, 'family' | 'enrollmentId' | 'courseId'> => ({
    family,
    enrollmentId,
    courseId: enrollmentOf(family, enrollmentId).courseId,
  });

  const times = family.times.flatMap((time): TimeItem | [] => {
    const terms = time.groupId ? [] : termsOf(time).filter((term) => term.teacherId === teacherId);
    const [part, ...others] = terms.flatMap((term) => (time.trial ? trialPart : weeklyPart)(family, time, term, from));
    if (!part) return [];
    const parts: TimeItem['parts'] = [part, ...others];
    const lessons = teachersLessons.filter(
      (lesson) =>
        lesson.enrollmentId === time.enrollmentId &&
        (time.trial || !lesson.moved) &&
        parts.some(({ given }) => dateInTerm(given, lesson)),
    );
    const startsAt = (time.trial ? lessons[0]?.startsAt : undefined) ?? part.startsAt;
    return { ...ofCourse(time.enrollmentId), id: time.id, startsAt, time, parts, lessons };
  });

  const lessons = teachersLessons
    .filter((lesson) => !times.some((item) => item.lessons.includes(lesson)))
    .map((lesson) => {
      const id = 'meetingId' in lesson ? lesson.meetingId : lesson.id;
      return { ...ofCourse(lesson.enrollmentId), id, startsAt: lesson.startsAt, lesson };
    });
  return { times, lessons };
}

/**
 * The giving teacher's term ends on the handover's first day, not at her last date, since an extra lesson in between is
 * hers too.
 */
function weeklyPart(family: Family, { startsFrom }: RunningTime, term: Term, from: Date): Part[] {
  const next = firstOccurrence(term, new Date(Math.max(from.getTime(), term.from))).startsAt;
  if (!isInTerm(term, next)) return [];
  const lastIsPast = after(before(next, WEEK), TERM_MARGIN);
  const cut = earliest(latest(from, lastIsPast), before(next, TERM_MARGIN)).getTime();

  const since = latest(family.now, startsFrom ?? family.now);
  const hasDate = lastIsPast > since && isInTerm(term, firstOccurrence(term, before(next, WEEK + DAY)).startsAt);
  // A day begins at different instants in two zones. A time handed back from the same day leaves this teacher no days.
  const hasDays = cut > Math.max(latest(since, cutoffAt(family)).getTime(), term.from + DAY);
  const { startsAt } = firstOccurrence(term, latest(next, startsFrom ?? next));
  return [{ term, given: { ...term, from: Math.max(cut, term.from) }, keepsEarlier: hasDate || hasDays, startsAt }];
}

/** A trial is one date, so it goes whole or not at all. */
function trialPart(family: Family, { enrollmentId }: RunningTime, term: Term, from: Date): Part[] {
  const [lesson] = bookedOf(family, enrollmentId);
  const startsAt = (lesson && dateInTerm(term, lesson)) ?? firstOccurrence(term, cutoffAt(family)).startsAt;
  return (lesson?.startsAt ?? startsAt) < from ? [] : [{ term, given: term, keepsEarlier: false, startsAt }];
}
