import { randomUUID } from 'node:crypto';
import type { Parsed } from '../../../contract/api.ts';
import { lockUndeletedParent } from '../../modules/accounts/parents.ts';
import { selectEnrollmentNames } from '../../modules/enrollments/enrollments.ts';
import { cutoffAt, nextWeek } from '../../modules/enrollments/timing.ts';
import { getGroup, lockGroupsOf, noteGroupChange } from '../../modules/groups/groups.ts';
import { cancellationNotice } from '../../modules/notices/tell-parent.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import { carryOut } from '../../planner/act.ts';
import { findCourseInTheWay, lessonsAhead, moveToGroup } from '../../planner/changes/group-move.ts';
import { groupDatesOf, timesOf, type Family } from '../../planner/family.ts';
import { groupFactsOf } from '../../planner/group-news.ts';
import { horizon } from '../../planner/horizon.ts';
import { shareTeachersOf } from '../../planner/locks.ts';
import type { Plan } from '../../planner/plan.ts';
import type { Change } from '../../planner/preview.ts';
import { latest } from '../../platform/clock.ts';
import { createOnce } from '../../platform/database/create-once.ts';
import type { GroupFacts } from '../../platform/database/tables/notices.ts';
import { transact } from '../../platform/database/transaction.ts';
import { first, Refusal } from '../../platform/refusal.ts';
import { say } from '../../platform/texts/localized.ts';
import { dateAt, instantAt, midnightOf } from '../../platform/zones.ts';

type Request = Parsed<'POST /console/family/group/move/preview'>;

export async function groupMove(ctx: StaffContext, request: Request): Promise<Change> {
  const { familyId: parentId, enrollmentId, groupId, firstDate } = request;
  const { teacherId } = await getGroup(ctx, groupId);
  return {
    parentId,
    teacherIds: [teacherId],
    async make(family) {
      const teacher = first(family.school.teachers);
      const move = { enrollmentId, groupId, from: beginningOf(family, firstDate) };
      const isElsewhere = timesOf(family, enrollmentId).some((time) => time.groupId !== groupId);
      const inTheWay = isElsewhere && findCourseInTheWay(family, teacher, move);
      if (inTheWay) throw await clashWith(ctx, inTheWay);
      const moved = moveToGroup(family, teacher, move);
      return moved === family ? family : withNotices(family, moved, enrollmentId, move.from);
    },
  };
}

/** Refused if the child would miss lessons of the syllabus, unless staff accept exactly that many. */
export function moveChild(
  ctx: StaffContext,
  { requestId, planId, acceptMissed = 0, ...request }: Parsed<'POST /console/family/group/move'>,
): Promise<unknown> {
  const { familyId, enrollmentId, groupId } = request;
  return transact(ctx, (tx) =>
    createOnce(tx, 'groupChanges', requestId, async (id) => {
      await lockUndeletedParent(tx, familyId);
      const { teacherId, courseId } = await getGroup(tx, groupId);
      await shareTeachersOf(tx, [familyId], [teacherId]);
      await lockGroupsOf(tx, teacherId, courseId);
      const whyNot = (plan: Plan): Refusal | undefined => {
        const count = listMissed(plan, enrollmentId).length;
        return count > acceptMissed ? new Refusal('GROUP_MISSES_LESSONS', { count }) : undefined;
      };
      await carryOut(tx, { ...(await groupMove(tx, request)), whyNot }, planId);
      await noteGroupChange(tx, id, groupId);
    }),
  );
}

/** The syllabus lessons that the old group would have given the child, and the new one will not. */
export function listMissed({ before: old, after }: Plan, enrollmentId: string): string[] {
  const ahead = lessonsAhead(after, enrollmentId);
  return [...lessonsAhead(old, enrollmentId).keys()].filter((lessonId) => !ahead.has(lessonId));
}

/** The old seat is freed at once, so the move must begin within the dates that are booked. */
function beginningOf(family: Family, firstDate: string | undefined): Date {
  const { zoneId } = family.parent;
  if (!firstDate) return nextWeek(family, zoneId);
  if (firstDate < dateAt(family.now, zoneId)) throw new Refusal('DATE_IN_PAST');
  const midnight = instantAt(midnightOf(firstDate), zoneId);
  if (midnight > horizon(family)) throw new Refusal('GROUP_MOVE_TOO_FAR', { days: family.settings.horizonDays });
  return latest(midnight, cutoffAt(family));
}

async function clashWith(ctx: StaffContext, enrollmentId: string): Promise<Refusal> {
  const { nickname, name } = first(
    await selectEnrollmentNames(ctx.db).where('enrollments.id', '=', enrollmentId).execute(),
  );
  return new Refusal('GROUP_MOVE_CLASH', { child: nickname, course: say(name, ctx.viewer.language) });
}

function withNotices(old: Family, family: Family, enrollmentId: string, from: Date): Family {
  const [times, was] = [timesOf(family, enrollmentId), first(timesOf(old, enrollmentId))];
  const now = first(times);
  const ahead = new Set([...lessonsAhead(family, enrollmentId).values()].map((start) => start.getTime()));
  const [firstStart, ...others] = groupDatesOf(family, now.groupId ?? '', from)
    .map(({ startsAt }) => startsAt)
    .filter((start) => ahead.has(start.getTime()));
  if (!firstStart) throw new Refusal('GROUP_NOTHING_LEFT');

  // If the new group meets at the same hour, the child still has a lesson then.
  const lost = family.withdrawals.map(({ lesson }) => lesson).filter(({ startsAt }) => !ahead.has(startsAt.getTime()));
  const group: GroupFacts = {
    ...groupFactsOf(family, enrollmentId, { old: was, now, times, starts: [firstStart, ...others] }),
    isMove: true,
    withdrawn: lost.map(({ startsAt }) => startsAt.toISOString()),
  };
  const notice = {
    ...({ kind: 'GROUP_CHANGE', parentId: family.parent.id, enrollmentId, cause: randomUUID() } as const),
    ...{ subjectId: now.groupId ?? undefined, happensAt: firstStart, facts: { teacherId: now.teacherId, group } },
  };
  // The child would turn up for the first lost lesson, so it gets a cancellation, the only notice that can go by SMS.
  const cancellations = lost.slice(0, 1).map((lesson) => cancellationNotice(lesson, 'SCHOOL'));
  return { ...family, notices: [...family.notices, ...cancellations, notice] };
}
