// Each act makes the pure changes that its flow makes, in the flow's order, and counts the credit for itself.
import { randomUUID } from 'node:crypto';
import { allows, type EnrollmentOperation } from '../../src/contract/transitions.ts';
import { spanOfDates } from '../../src/server/modules/enrollments/leaves.ts';
import { isInTerm } from '../../src/server/modules/slots/terms.ts';
import { whyNotOn } from '../../src/server/planner/bookable-date.ts';
import { addCredit, spareCreditOf, takeCredit } from '../../src/server/planner/changes/credit.ts';
import { leaveEndedGroup } from '../../src/server/planner/changes/enrollments.ts';
import { addExtra, listExtraTerms } from '../../src/server/planner/changes/extra.ts';
import { changeZone, takeLeave, undoLeave } from '../../src/server/planner/changes/leaves.ts';
import { makeUp, move, whyNotBooked } from '../../src/server/planner/changes/moves.ts';
import { operate } from '../../src/server/planner/changes/operations.ts';
import { advanceEnrollment, cancelLesson } from '../../src/server/planner/changes/outcomes.ts';
import { loseToTimeOff } from '../../src/server/planner/changes/school.ts';
import { resumeSuspendedSince, whyNotStarted } from '../../src/server/planner/changes/start.ts';
import { releaseLapsedHolds, toggle } from '../../src/server/planner/changes/times.ts';
import { enrollmentOf, isDue, type Family, type Lesson } from '../../src/server/planner/family.ts';
import { planOneToOne } from '../../src/server/planner/handover/one-to-one.ts';
import { bookableSpan } from '../../src/server/planner/horizon.ts';
import { plan, type Plan } from '../../src/server/planner/plan.ts';
import { listOffered } from '../../src/server/planner/teacher-dates.ts';
import type { Refusal } from '../../src/server/platform/refusal.ts';
import type { Choose } from '../support/lives.ts';
import { DAY, FAMILY_ZONES, HOUR, type School } from './school.ts';

/** True if it changed something. It may also throw a `Refusal`. */
type Act = (school: School, choose: Choose) => boolean;

const anyFamily = (school: School, choose: Choose) => school.read(choose(school.families).parent.id);
const daysAhead = ({ now }: School, days: number) => new Date(now.getTime() + days * DAY).toISOString().slice(0, 10);
const isLate = ({ now }: School, { startsAt }: Lesson) => startsAt.getTime() < now.getTime() + 12 * HOUR;

function countCredit({ balances }: School, parentId: string, amount: number) {
  balances.set(parentId, balances.get(parentId)! + amount);
  return true;
}

/** `carryOut`, without the database. */
function carryOut(school: School, before: Family, changed: Family, whyNot?: (plan: Plan) => Refusal | undefined) {
  if (changed === before) return false;
  const next = plan(before, changed);
  const refusal = whyNot?.(next);
  if (refusal) throw refusal;
  school.store(next);
  return true;
}

function replanAll(school: School, change?: (family: Family) => Family) {
  for (const { parent } of school.families) school.replan(parent.id, change);
  return true;
}

function chooseEnrollment(school: School, choose: Choose, isFit: (each: Family['enrollments'][number]) => boolean) {
  const { id, parentId } = choose(school.families.flatMap(({ enrollments }) => enrollments.filter(isFit)));
  return { id, family: school.read(parentId) };
}

function chooseLesson(school: School, choose: Choose, isFit: (lesson: Lesson, family: Family) => boolean) {
  const recent = school.now.getTime() - DAY;
  const isRead = ({ status, startsAt }: Lesson) => status === 'BOOKED' || startsAt.getTime() > recent;
  const lesson = choose(
    school.families.flatMap((family) => family.lessons.filter((each) => isRead(each) && isFit(each, family))),
  );
  return { lesson, family: school.read(lesson.parentId) };
}

function toggleSlot(school: School, choose: Choose, family: Family, enrollmentId: string) {
  const teacher = choose(school.teachers);
  const slot = enrollmentOf(family, enrollmentId).type === 'GROUP' ? teacher.group.slot : choose(teacher.offered);
  return carryOut(school, family, toggle(family, school.weekOf(teacher), { enrollmentId, slot }));
}

function operateOn(school: School, family: Family, id: string, operation: EnrollmentOperation) {
  const isStart = operation === 'start' || operation === 'restart';
  return carryOut(school, family, operate(family, id, operation), (next) =>
    isStart ? whyNotStarted(next, id) : undefined,
  );
}

function operation(name: EnrollmentOperation): Act {
  return (school, choose) => {
    const isUsed = (id: string) => school.families.some(({ times }) => times.some((time) => time.enrollmentId === id));
    const isWorthIt = (id: string) => name === 'recreate' || isUsed(id);
    const { family, id } = chooseEnrollment(school, choose, (each) => allows(each.status, name) && isWorthIt(each.id));
    return operateOn(school, family, id, name);
  };
}

/** More than the product offers: also the dates that a weekly time skips, whose holder must then find them taken. */
function openTimes(school: School, family: Family, wanted: Pick<Lesson, 'enrollmentId' | 'teacherId'>) {
  const { studentId, lessonDuration } = enrollmentOf(family, wanted.enrollmentId);
  return listOffered(school.weekOf(school.teacher(wanted.teacherId)), lessonDuration, bookableSpan(family)).filter(
    (time) => !whyNotOn(family, { ...time, studentId, teacherId: wanted.teacherId }),
  );
}

function record(school: School, { id, parentId }: Lesson, status: 'FINISHED' | 'CANCELED') {
  const family = school.families.find(({ parent }) => parent.id === parentId)!;
  const lesson = family.lessons.find((each) => each.id === id)!;
  const outcome = { status, charged: true };
  const lessons = family.lessons.map((each) => (each === lesson ? { ...lesson, ...outcome } : each));
  school.write({ ...family, lessons, credit: family.credit - lesson.cost });
  countCredit(school, parentId, -lesson.cost);
  school.replan(parentId, (recorded) => advanceEnrollment(recorded, lesson, outcome));
}

export const ACTS = {
  book(school, choose) {
    const { family, id } = chooseEnrollment(school, choose, ({ status }) => status === 'CREATED');
    return toggleSlot(school, choose, family, id) && operateOn(school, school.read(family.parent.id), id, 'start');
  },

  toggleSlot(school, choose) {
    const { family, id } = chooseEnrollment(school, choose, ({ status }) => /STARTED|SUSPENDED/.test(status));
    return toggleSlot(school, choose, family, id);
  },

  suspend: operation('suspend'),
  restart: operation('restart'),
  rearrange: operation('rearrange'),
  cancelCourse: operation('cancel'),
  recreate: operation('recreate'),

  addCredit(school, choose) {
    const [family, amount] = [anyFamily(school, choose), choose([60, 200, 551, 1200])];
    const paid = addCredit(family, amount);
    // As when a refund is declined.
    const thawed = () => resumeSuspendedSince(paid, new Date(school.now.getTime() - 7 * DAY));
    carryOut(school, family, choose([true, false]) ? paid : thawed());
    return countCredit(school, family.parent.id, amount);
  },

  takeCredit(school, choose) {
    const family = anyFamily(school, choose);
    const amount = Math.floor(spareCreditOf(family) * choose([0.2, 0.5, 1]));
    if (amount === 0) return false;
    carryOut(school, family, takeCredit(family, amount));
    return countCredit(school, family.parent.id, -amount);
  },

  cancelLesson(school, choose) {
    const { family, lesson } = chooseLesson(school, choose, ({ status }) => status === 'BOOKED');
    const charged = isLate(school, lesson);
    carryOut(school, family, cancelLesson(family, lesson, { cancelReason: 'LEAVE_STUDENT', charged }));
    return countCredit(school, lesson.parentId, charged ? -lesson.cost : 0);
  },

  move(school, choose) {
    const isMovable = (each: Lesson) => each.status === 'BOOKED' && !each.groupId && !isLate(school, each);
    const { family, lesson } = chooseLesson(school, choose, isMovable);
    return carryOut(school, family, move(family, lesson, choose(openTimes(school, family, lesson))));
  },

  makeUp(school, choose) {
    const { family, lesson } = chooseLesson(school, choose, (each, hers) => {
      if (each.status !== 'CANCELED' || each.charged || each.groupId) return false;
      const { status, round, trial } = enrollmentOf(hers, each.enrollmentId);
      const isMadeUp = hers.lessons.some(({ makesUpId }) => makesUpId === each.id);
      return status === 'STARTED' && round === each.round && !trial && !isMadeUp;
    });
    return carryOut(school, family, makeUp(family, lesson, choose(openTimes(school, family, lesson))), (next) =>
      whyNotBooked(next, ({ makesUpId }) => makesUpId === lesson.id),
    );
  },

  bookExtra(school, choose) {
    const { family, id: enrollmentId } = chooseEnrollment(school, choose, ({ status }) => status === 'STARTED');
    const term = choose(listExtraTerms(family, enrollmentId));
    const { teacherId, cost } = term;
    const times = openTimes(school, family, { enrollmentId, teacherId });
    const time = choose(times.filter(({ startsAt }) => isInTerm(term, startsAt)));
    const extraId = randomUUID();
    return carryOut(school, family, addExtra(family, { ...time, teacherId, cost, enrollmentId, extraId }), (next) =>
      whyNotBooked(next, (lesson) => lesson.extraId === extraId),
    );
  },

  takeLeave(school, choose) {
    const family = anyFamily(school, choose);
    const { id: parentId, zoneId } = family.parent;
    const first = choose([0, 1, 2, 6, 18]);
    const dates = { firstDate: daysAhead(school, first), lastDate: daysAhead(school, first + choose([0, 3, 9])) };
    const studentId = choose([null, family.enrollments[0]!.studentId]);
    const leave = { parentId, studentId, ...dates, ...spanOfDates(dates, zoneId) };
    if (!carryOut(school, family, takeLeave(family, leave))) return false;
    for (const lesson of family.lessons) {
      const { status, startsAt } = lesson;
      const isAway = (studentId ?? lesson.studentId) === lesson.studentId;
      const isLost = isAway && startsAt > school.now && startsAt >= leave.startsAt && startsAt < leave.endsAt;
      if (status === 'BOOKED' && isLost && isLate(school, lesson)) countCredit(school, parentId, -lesson.cost);
    }
    return true;
  },

  undoLeave(school, choose) {
    const leaves = school.families.flatMap((family) => family.leaves);
    const { id, parentId } = choose(leaves.filter(({ endsAt }) => endsAt > school.now));
    const family = school.read(parentId);
    return carryOut(school, family, undoLeave(family, id));
  },

  changeZone(school, choose) {
    const family = anyFamily(school, choose);
    return carryOut(school, family, changeZone(family, choose(FAMILY_ZONES)));
  },

  record(school, choose) {
    const lessons = school.families.flatMap((family) => family.lessons);
    const due = lessons.filter(({ status, startsAt }) => status === 'BOOKED' && startsAt <= school.now);
    for (const lesson of due.slice(0, choose([1, 3, 20])))
      record(school, lesson, choose(['FINISHED', 'FINISHED', 'FINISHED', 'CANCELED']));
    return due.length > 0;
  },

  takeTimeOff(school, choose) {
    const startsAt = new Date(daysAhead(school, choose([0, 1, 4, 12, 24])));
    const endsAt = new Date(startsAt.getTime() + choose([1, 3, 8]) * DAY);
    const timeOff = { id: randomUUID(), teacherId: choose([...school.teachers, null])?.id ?? null, startsAt, endsAt };
    school.timeOff = [...school.timeOff, timeOff];
    school.layOutGroups();
    return replanAll(school, (family) => loseToTimeOff(family, timeOff));
  },

  removeTimeOff(school, choose) {
    const undone = choose(school.timeOff.filter(({ endsAt }) => endsAt > school.now));
    school.timeOff = school.timeOff.filter((each) => each !== undone);
    school.layOutGroups();
    return replanAll(school);
  },

  changePriceFactor(school, choose) {
    choose(school.teachers).priceFactor = choose([50, 100, 125, 150]);
    return replanAll(school);
  },

  handOver(school, choose) {
    const giver = choose(school.teachers);
    const teacher = choose(school.teachers.filter((each) => each !== giver));
    const surroundings = school.surroundings();
    const taker = {
      ...{ ...school.weekOf(teacher), calledOff: [], reserved: [], meetings: surroundings.meetings.get(teacher.id)! },
      away: school.timeOff.filter(({ teacherId }) => teacherId === teacher.id),
    };
    const firstDate = daysAhead(school, choose([2, 5, 12, 26]));
    const { startsAt: from } = spanOfDates({ firstDate, lastDate: firstDate }, giver.zoneId);
    const families = school.families.map(({ parent }) => school.read(parent.id, surroundings));
    const { plans } = planOneToOne(families, surroundings, taker, {
      teacherId: giver.id,
      toTeacherId: teacher.id,
      from,
    });
    for (const next of plans) school.store(next);
    return plans.length > 0;
  },

  /** Only a family whose timer has run out is planned, so a timer that is set too late leaves a date unbooked. */
  wait(school, choose) {
    const now = (school.now = new Date(school.now.getTime() + choose([0.2, 3, 11, 20, 30, 50, 70, 200]) * HOUR));
    for (const family of school.families) if (isDue({ ...family, now })) school.replan(family.parent.id);
    for (const { group } of school.teachers) {
      if (group.hasEnded || group.meetings.some(({ live, endsAt }) => live && endsAt > now)) continue;
      replanAll(school, (family) => leaveEndedGroup(family, group.id));
      group.hasEnded = true;
    }
    for (const { parent, times } of school.families)
      if (times.some(({ heldUntil }) => heldUntil && heldUntil <= now)) school.replan(parent.id, releaseLapsedHolds);
    return true;
  },
} satisfies Record<string, Act>;

/** As after a commit: whoever skips a date because another family has it is planned when a plan frees any. */
export function planFollowers(school: School) {
  const frees = ({ before, after }: Plan) =>
    before.lessons.some((old) => old.status === 'BOOKED' && !after.lessons.includes(old));
  // A follower's own plan joins the list, and may free another time.
  for (const next of school.plans) {
    if (!frees(next)) continue;
    for (const { parent, skipped } of school.families)
      if (parent.id !== next.after.parent.id && skipped.some(({ reason }) => /TEACHER_BUSY|GROUP_FULL/.test(reason)))
        school.replan(parent.id);
  }
}
