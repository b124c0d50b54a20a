import type { Enrollment } from '../../../contract/api.ts';
import type { ParentContext } from '../../modules/accounts/sessions.ts';
import { effectiveFrom } from '../../modules/enrollments/timing.ts';
import { firstOccurrence, keyOf, slotAt } from '../../modules/slots/week.ts';
import { applicantOf, judgeSlots } from '../../planner/bookable.ts';
import { reviseEnrollment, setSlotHold } from '../../planner/changes/enrollments.ts';
import { bookedOf, enrollmentOf, groupDatesOf, timesOf, type Family, type Lesson } from '../../planner/family.ts';
import { isRepeat } from '../../planner/group-openings.ts';
import { horizon } from '../../planner/horizon.ts';
import { findOpenings } from '../../planner/openings.ts';
import { byStart, earliest, latest } from '../../platform/clock.ts';
import { shown } from '../wording.ts';

type Times = Pick<
  Enrollment,
  | 'arranges'
  | 'substituteNickname'
  | 'nextLessonDateTime'
  | 'timesFromDateTime'
  | 'heldUntil'
  | 'awaitingReportDateTime'
  | 'lapsedTimes'
  | 'lapsedDateTime'
>;

interface YieldedSlot {
  enrollmentId: string;
  teacherId: string;
  slot: number;
  startsAt: Date;
}

/**
 * The slots that booked trials have yielded to the child's weekly course. Each trial is still shown at its own slot.
 */
export function listYieldedSlots(family: Family): YieldedSlot[] {
  return bookedOf(family).flatMap(
    ({ enrollmentId, occurrenceTeacherId: teacherId, occurrenceSlot: slot, startsAt }) => {
      const { trial, status } = enrollmentOf(family, enrollmentId);
      const hasYielded = trial && status === 'STARTED' && timesOf(family, enrollmentId).length === 0;
      return hasYielded && teacherId && slot !== null ? { enrollmentId, teacherId, slot, startsAt } : [];
    },
  );
}

export function listSubstitutedTrials(family: Family): Lesson[] {
  return bookedOf(family).filter(
    ({ enrollmentId, teacherId, occurrenceTeacherId }) =>
      enrollmentOf(family, enrollmentId).trial && teacherId !== occurrenceTeacherId,
  );
}

/** The snapshot must have the teachers of its lapsed times in scope, and `teacherNames` those of the two lists above. */
export function viewEnrollmentTimes(
  ctx: ParentContext,
  family: Family,
  id: string,
  teacherNames: Map<string, string>,
): Times {
  const enrollment = enrollmentOf(family, id);
  const times = timesOf(family, id);
  const booked = bookedOf(family, id);
  const from = effectiveFrom(ctx, enrollment, family.parent.zoneId);
  const next = findNextLesson(family, id, from);
  const holds = times.flatMap(({ heldUntil }) => heldUntil ?? []);

  // A trial is one lesson, whose date stays when it has passed.
  const trialDate = enrollment.trial ? (booked[0]?.startsAt ?? next) : undefined;
  const timesFrom = findNewTerms(family, id);
  const arranges = times.map((time) => {
    const since = timesFrom ?? latest(time.startsFrom ?? from, ctx.now);
    const handedOverAt = new Date(time.former.at(-1)?.until ?? 0);
    const startsAt = trialDate ?? firstOccurrence(time, latest(since, handedOverAt)).startsAt;
    return { ...time, startsAt, isHandedLater: handedOverAt > ctx.now };
  });
  const yielded = listYieldedSlots(family)
    .filter(({ enrollmentId }) => enrollmentId === id)
    .map((time) => ({ ...time, teacherNickname: teacherNames.get(time.teacherId) ?? '' }));
  const present = (time: {
    slot: number;
    startsAt: Date;
    teacherId: string;
    teacherNickname: string;
    isHandedLater?: boolean;
  }): Times['arranges'][number] => ({
    ...keyOf(time.slot),
    startTime: shown(ctx, time.startsAt),
    teacherId: time.teacherId,
    teacherNickname: time.teacherNickname,
    ...(time.isHandedLater && { fromDateTime: shown(ctx, time.startsAt) }),
  });

  const lapsed = (enrollment.lapsedHolds?.times ?? []).flatMap(({ teacherId, startsAt }) => {
    const teacher = family.school.teachers.find((each) => each.id === teacherId);
    if (!teacher) return [];
    const { zoneId, nickname: teacherNickname } = teacher;
    const slot = slotAt(new Date(startsAt), zoneId);
    const { obstacle, date } = judgeSlots(applicantOf(family, id))(teacher)(slot);
    const again = date ?? firstOccurrence({ slot, zoneId, duration: enrollment.lessonDuration }, from);
    return { slot, teacherId, teacherNickname, startsAt: again.startsAt, available: !obstacle };
  });

  const substituted = listSubstitutedTrials(family).find(({ enrollmentId }) => enrollmentId === id);

  return {
    arranges: [...arranges, ...yielded].sort(byStart).map(present),
    substituteNickname: (substituted && teacherNames.get(substituted.teacherId)) ?? null,
    nextLessonDateTime: shown(ctx, next),
    timesFromDateTime: shown(ctx, timesFrom),
    heldUntil: shown(ctx, holds[0] && earliest(holds[0], ...holds)),
    awaitingReportDateTime: shown(ctx, booked.find(({ endsAt }) => endsAt <= ctx.now)?.startsAt),
    lapsedTimes: lapsed.sort(byStart).map((time) => ({ ...present(time), available: time.available })),
    lapsedDateTime: shown(ctx, enrollment.lapsedHolds && new Date(enrollment.lapsedHolds.at)),
  };
}

/**
 * The first meeting on the group's present terms, if the child still has one to come on earlier terms or in an old
 * group.
 */
function findNewTerms(family: Family, id: string): Date | undefined {
  const [seat] = timesOf(family, id);
  if (!seat?.groupId) return undefined;
  const from = latest(seat.startsFrom ?? family.now, family.now);
  const dates = groupDatesOf(family, seat.groupId, from).filter(
    (meeting) => meeting.live && !isRepeat(family, id, meeting),
  );
  const hasOldGroup = bookedOf(family, id).some(
    ({ groupId, endsAt }) => groupId !== seat.groupId && endsAt > family.now,
  );
  return hasOldGroup || dates[0]?.slot === null ? dates.find(({ slot }) => slot !== null)?.startsAt : undefined;
}

/**
 * For a course that is not running, this uses the planner's own search, so that the date shown is the one that Start
 * books.
 */
function findNextLesson(family: Family, id: string, startsFrom: Date): Date | undefined {
  const { status, type, finishedLessons, lessonCount } = enrollmentOf(family, id);
  const firstOpen = (running: Family): Date | undefined =>
    findOpenings(running).find(({ enrollmentId, blockedBy }) => enrollmentId === id && !blockedBy)?.startsAt;
  if (status !== 'STARTED') {
    if (timesOf(family, id).length === 0) return undefined;
    return firstOpen(
      reviseEnrollment(setSlotHold(family, id, { startsFrom, heldUntil: null }), id, { status: 'STARTED' }),
    );
  }

  const booked = bookedOf(family, id);
  const coming = booked.find(({ endsAt }) => endsAt > family.now);
  if (coming || (type === 'VIP' && finishedLessons + booked.length >= lessonCount)) return coming?.startsAt;
  const open = firstOpen(family);
  return open && open > horizon(family) ? open : undefined;
}
