// Pure: what a handover does to one family.
import { randomUUID } from 'node:crypto';
import { lessonCost } from '../../modules/credits/prices.ts';
import { afterKeptLessons, nextClockChange } from '../../modules/slots/clock-changes.ts';
import type { TeacherWeek } from '../../modules/slots/teacher-week.ts';
import { termsOf, type Term } from '../../modules/slots/terms.ts';
import { firstOccurrence, occurrencesBetween, slotAt, startOn } from '../../modules/slots/week.ts';
import { after, before, DAY, earliest, latest, WEEK } from '../../platform/clock.ts';
import type { HandedTimeFacts } from '../../platform/database/tables/notices.ts';
import { found } from '../../platform/refusal.ts';
import { reviseLesson } from '../changes/lessons.ts';
import { carryOccurrences } from '../changes/occurrences.ts';
import { enrollmentOf, lessonOf, type Family, type RunningTime } from '../family.ts';
import type { ComingLesson, Part, TimeItem } from './items.ts';

/** Every change of the clocks comes round within this. */
const YEAR = 53 * WEEK;

/** Gives a weekly time to the taker. `staying` are the lessons that the taker is not free for. */
export function giveTime(was: Family, item: TimeItem, taker: TeacherWeek, staying: ComingLesson[]): Family {
  const { enrollmentId, time, parts, lessons, startsAt } = item;
  const going = lessons.filter((lesson) => !staying.includes(lesson));
  let family = going.reduce((changed, lesson) => giveLesson(changed, lesson, taker.id), was);
  for (const part of parts) family = carryOccurrences(family, enrollmentId, part.given, termOf(taker, part));
  family = going.reduce((changed, { id }) => followTakersClock(changed, id, taker), family);

  const handed: RunningTime = {
    ...time,
    ...handedTerms(item, taker),
    // A trial keeps its date, even if its first teacher could not give earlier ones.
    ...(time.trial && lessons[0]?.moved === false && { startsFrom: startsAt }),
  };
  return { ...family, times: family.times.map((each) => (each.id === time.id ? handed : each)) };
}

export function factsOf(item: TimeItem, taker: TeacherWeek, staying: ComingLesson[]): HandedTimeFacts {
  const { family, enrollmentId, time, parts, lessons } = item;
  const [{ term, startsAt }] = parts;
  const { credits } = enrollmentOf(family, enrollmentId);
  const [from, to] = [lessonCost(credits, term.priceFactor), lessonCost(credits, taker.priceFactor)];

  const takersTerm = termOf(taker, parts[0]);
  const spells = time.trial ? [{ first: item.startsAt, last: item.startsAt }] : listSpells(item, taker);
  const year = after(startsAt, YEAR);
  const until = earliest(year, after(spells.at(-1)?.last ?? year, DAY));
  const [was, is] = [term, takersTerm].map((each) =>
    occurrencesBetween(each, startsAt, until)
      .map((date) => date.startsAt.getTime())
      .slice(0, YEAR / WEEK)
      .join(),
  );
  const change = nextClockChange(takersTerm, family.parent.zoneId, startsAt, after(until, DAY));
  const felt = change && afterKeptLessons(change, takersTerm, lessons);
  return {
    spells: spells.map(({ first, last }) => ({ first: first.toISOString(), last: last?.toISOString() })),
    ...(from !== to && { cost: { from, to } }),
    ...(was !== is &&
      !time.trial && {
        clock: { zoneId: taker.zoneId, change: felt && { from: felt.from.toISOString(), to: felt.to.toISOString() } },
      }),
    staying: staying.map((lesson) => lesson.startsAt.toISOString()),
  };
}

/** The runs of dates to give. An earlier handover may have given later dates to a third teacher, and then some back. */
function listSpells(item: TimeItem, taker: TeacherWeek): { first: Date; last?: Date }[] {
  const others = termsOf({ ...item.time, ...handedTerms(item, taker) }).filter((term) => term.teacherId !== taker.id);
  const ends = item.parts.map(({ given }) => others.find(({ from }) => from >= given.until)?.from);
  return item.parts.flatMap((part, place) => {
    const [first, end] = [part.startsAt, ends[place]];
    if (ends.indexOf(end) < place) return [];
    if (end === undefined) return { first };
    const takersTerm = termOf(taker, part);
    const lost = firstOccurrence(takersTerm, new Date(end)).startsAt;
    return { first, last: latest(first, firstOccurrence(takersTerm, before(lost, WEEK + DAY)).startsAt) };
  });
}

function termOf({ id: teacherId, zoneId, priceFactor }: TeacherWeek, { given, startsAt }: Part): Term {
  return { ...given, teacherId, zoneId, priceFactor, slot: slotAt(startsAt, zoneId) };
}

function handedTerms({ time, parts }: TimeItem, taker: TeacherWeek): Partial<RunningTime> {
  const terms = termsOf(time).flatMap((term) => {
    const part = parts.find((each) => each.term.until === term.until);
    if (!part) return term;
    return [...(part.keepsEarlier ? [{ ...term, until: part.given.from }] : []), termOf(taker, part)];
  });
  // A time that is handed back with no date between is one term again.
  const distinct = terms.filter(({ teacherId, slot }, place) => {
    const next = terms[place + 1];
    return next?.teacherId !== teacherId || next.slot !== slot;
  });
  const { teacherId, slot, zoneId, priceFactor } = found(distinct.pop());
  const teacherNickname = teacherId === taker.id ? taker.nickname : time.teacherNickname;
  return { teacherId, slot, zoneId, priceFactor, teacherNickname, former: distinct };
}

/**
 * Gives one lesson to a teacher. It keeps its instant and its cost, and so has no slot in the new teacher's week. Give
 * single lessons before any weekly time.
 */
export function giveLesson(family: Family, lesson: ComingLesson, teacherId: string): Family {
  const changes = { teacherId, slot: null, slotDate: null };
  if ('meetingId' in lesson) {
    const booked = lessonOf(family, lesson.id);
    return reviseLesson(family, booked, { ...changes, revision: booked.revision + 1 });
  }
  const shelf = family.shelf.map((each) => (each === lesson ? { ...each, ...changes, id: randomUUID() } : each));
  return { ...family, shelf };
}

/**
 * A booked lesson that falls on its occurrence now follows the taker's clock, as if it had been booked with the taker.
 */
function followTakersClock(family: Family, id: string, { zoneId }: TeacherWeek): Family {
  const lesson = family.lessons.find((each) => each.id === id);
  if (!lesson?.occurrenceDate || lesson.occurrenceSlot === null) return family;
  const { occurrenceSlot: slot, occurrenceDate: slotDate } = lesson;
  const isOnIt = startOn(slotDate, slot, zoneId).getTime() === lesson.startsAt.getTime();
  return isOnIt ? reviseLesson(family, lesson, { slot, slotDate }) : family;
}
