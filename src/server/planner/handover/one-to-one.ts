// What a handover does to the one-to-one courses of a teacher's families. It writes nothing and locks nothing.
import type { HandoverObstacle } from '../../../contract/api.ts';
import { slotAt } from '../../modules/slots/week.ts';
import { byStart } from '../../platform/clock.ts';
import type { HandedTimeFacts } from '../../platform/database/tables/notices.ts';
import { found } from '../../platform/refusal.ts';
import type { Family, Surroundings } from '../family.ts';
import { plan, type Plan } from '../plan.ts';
import { noteTaken, withMeetingsGiven } from '../surroundings.ts';
import { whyNotFree, whyNotLesson, whyNotTime, type Taker } from './fit.ts';
import { factsOf, giveLesson, giveTime } from './give.ts';
import { listItems, type ComingLesson, type LessonItem, type TimeItem } from './items.ts';
import { tellOfHandover } from './tell.ts';

export interface Handover {
  teacherId: string;
  toTeacherId: string;
  from: Date;
  /** The weekly times, groups and meetings to give. Without it, all. */
  chosenIds?: ReadonlySet<string>;
}

export interface Verdict {
  isChosen: boolean;
  obstacle: HandoverObstacle | undefined;
}

export interface JudgedTime extends TimeItem, Verdict {
  going: ComingLesson[];
  staying: { lesson: ComingLesson; obstacle: HandoverObstacle }[];
  facts: HandedTimeFacts;
}

export interface OneToOne {
  times: JudgedTime[];
  lessons: (LessonItem & Verdict)[];
  /** The plans of the families that the handover changes. */
  plans: Plan[];
}

export function isToBeGiven({ isChosen, obstacle }: Verdict): boolean {
  return isChosen && !obstacle;
}

/** The families must have been read together, with both teachers in scope. */
export function planOneToOne(families: Family[], school: Surroundings, before: Taker, handover: Handover): OneToOne {
  const { teacherId, from, chosenIds } = handover;
  const items = families.map((family) => listItems(family, teacherId, from));
  const changed = new Map<Family, Family>();
  const present = (family: Family): Family => changed.get(family) ?? family;

  const lessons = items
    .flatMap((each) => each.lessons)
    .sort(byStart)
    .map((item) => ({ ...item, isChosen: chosenIds?.has(item.id) ?? true, obstacle: whyNotLesson(before, item) }));
  for (const { family, lesson } of lessons.filter(isToBeGiven))
    changed.set(family, giveLesson(present(family), lesson, before.id));

  // Two of the giving teacher's times can want one slot, if the clocks change between their first dates.
  let taker = before;
  const times: JudgedTime[] = [];
  for (const item of items.flatMap((each) => each.times).sort(byStart)) {
    const verdict = { isChosen: chosenIds?.has(item.id) ?? true, obstacle: whyNotTime(taker, item) };
    const staying = (verdict.obstacle ? [] : item.lessons).flatMap((lesson) => {
      const obstacle = whyNotFree(before, lesson);
      return obstacle ? { lesson, obstacle } : [];
    });
    const kept = staying.map(({ lesson }) => lesson);
    const going = verdict.obstacle ? [] : item.lessons.filter((lesson) => !kept.includes(lesson));
    times.push({ ...item, ...verdict, going, staying, facts: factsOf(item, taker, kept) });
    if (!isToBeGiven(verdict)) continue;
    changed.set(item.family, giveTime(present(item.family), item, taker, kept));
    const held = item.parts.map(({ startsAt }) => ({ ...item.time, slot: slotAt(startsAt, before.zoneId) }));
    taker = { ...taker, times: [...taker.times, ...held] };
  }

  const after = withTeachers(school, [...changed.values()], handover);
  const given = { ...handover, times: times.filter(isToBeGiven), lessons: lessons.filter(isToBeGiven) };
  const plans = families
    .filter((family) => changed.has(family))
    .map((family) => noteTaken(plan(family, { ...tellOfHandover(found(changed.get(family)), given), school: after })));
  return { times, lessons, plans };
}

/** The school once these families' lessons have their new teacher. */
function withTeachers(school: Surroundings, families: Family[], handover: Handover): Surroundings {
  const lessons = families
    .flatMap((family) => family.lessons)
    .filter((lesson) => lesson.teacherId === handover.toTeacherId);
  const ids = new Set(lessons.map(({ meetingId }) => meetingId));
  const given = school.meetings.get(handover.teacherId)?.filter(({ id }) => ids.has(id)) ?? [];
  return withMeetingsGiven(school, given, handover);
}
