// What a handover does to a teacher's groups, and to that teacher's meetings in other groups.
import type { HandoverObstacle } from '../../../contract/api.ts';
import type { MeetingRow } from '../../modules/arrangements/meetings.ts';
import { getGroup } from '../../modules/groups/groups.ts';
import { findClash, firstOccurrence } from '../../modules/slots/week.ts';
import { getTeacherWeek } from '../../modules/slots/teacher-week.ts';
import { byStart, latest, type Span } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { bookedOf, type Lesson } from '../family.ts';
import { judgeGroupChange, type GroupObstacle, type GroupPlan } from '../group-change.ts';
import { whyNotMeeting, type Taker } from './fit.ts';
import { isToBeGiven, type Handover, type Verdict } from './one-to-one.ts';

export interface JudgedGroup extends Verdict {
  id: string;
  courseId: string;
  from: Date;
  /** The first occurrence of each weekly time, from the handover's first date on. */
  firsts: Span[];
  plan: GroupPlan | undefined;
  /** The meetings from then on: those that go with the group, and those that the taker is not free for. */
  going: MeetingRow[];
  staying: MeetingRow[];
  /** The children's lessons in the meetings that go. */
  booked: Lesson[];
}

export type GroupMeetingItem = Span & { id: string; courseId: string; groupId: string };

/** A group's obstacle as a handover's. A group with no meeting left by then is not listed at all. */
const OBSTACLES: Record<GroupObstacle['code'], HandoverObstacle | undefined> = {
  GROUP_ENDED: undefined,
  GROUP_OVER_BY_THEN: undefined,
  TEACHER_ARCHIVED: 'SLOT_NOT_OFFERED',
  COURSE_NOT_TAUGHT: 'COURSE_NOT_TAUGHT',
  GROUP_OFF_THE_GRID: 'OFF_THE_GRID',
  GROUP_TIME_CLASH: 'SLOT_TAKEN',
  GROUP_CHILD_CLASH: 'CHILD_BUSY',
};

export async function judgeGroups(ctx: Context, handover: Handover): Promise<JudgedGroup[]> {
  const { teacherId, toTeacherId, chosenIds } = handover;
  const { groups, times, zoneId } = await getTeacherWeek(ctx, teacherId);
  const judged: JudgedGroup[] = [];
  for (const { id, courseId, starts } of groups) {
    // Until an earlier change takes effect, the group's meetings are another teacher's, or at other times.
    const from = latest(handover.from, (await getGroup(ctx, id)).timesFrom ?? handover.from);
    const next = starts.find((start) => start >= from.getTime());
    if (next === undefined) continue;
    const alone = await judgeGroupChange(ctx, { groupId: id, teacherId: toTeacherId, from });
    // Two of the teacher's groups can want one slot, if the clocks change between their first dates.
    const taken = judged.filter(isToBeGiven).flatMap((other) => other.plan?.draft.times ?? []);
    const isTaken = findClash(taken, alone.plan?.draft.times ?? []) !== undefined;
    const plan = isTaken ? undefined : alone.plan;
    const why = isTaken ? 'SLOT_TAKEN' : alone.obstacle && OBSTACLES[alone.obstacle.code];
    if (!plan && !why) continue;
    const firsts = times.flatMap((time) =>
      time.groupId === id ? firstOccurrence({ ...time, zoneId }, new Date(next)) : [],
    );
    const verdict: Verdict = { isChosen: chosenIds?.has(id) ?? true, obstacle: why };
    const heldBy = (teacher: string): MeetingRow[] =>
      plan?.dates.filter((date) => date.live && date.teacherId === teacher) ?? [];
    const meetings = { going: heldBy(toTeacherId), staying: heldBy(teacherId) };
    const lessons = plan?.families.flatMap((family) => bookedOf(family)) ?? [];
    judged.push({
      id,
      courseId,
      from,
      plan,
      ...verdict,
      ...meetings,
      booked: lessons.filter(({ meetingId }) => meetings.going.some((meeting) => meeting.id === meetingId)),
      firsts: firsts.sort(byStart),
    });
  }
  return judged;
}

/**
 * Judges the meetings that the teacher holds as a substitute, or from before a group got its present teacher. Those of
 * `groups` go with their groups.
 */
export async function judgeGroupMeetings(
  ctx: Context,
  taker: Taker,
  { teacherId, from, chosenIds }: Handover,
  groups: JudgedGroup[],
): Promise<(GroupMeetingItem & Verdict)[]> {
  const meetings = await ctx.db
    .selectFrom('meetings')
    .innerJoin('groups', 'groups.id', 'meetings.groupId')
    .select(['meetings.id', 'groups.id as groupId', 'courseId', 'startsAt', 'endsAt'])
    .where('meetings.teacherId', '=', teacherId)
    .where('live', '=', true)
    .where('startsAt', '>=', from)
    .orderBy('startsAt')
    .execute();
  const goesWithGroup = ({ groupId, startsAt }: GroupMeetingItem): boolean =>
    groups.some((group) => group.id === groupId && startsAt >= (group.plan?.timesFrom ?? group.from));
  return meetings
    .filter((meeting) => !goesWithGroup(meeting))
    .map((meeting) => ({
      ...meeting,
      isChosen: chosenIds?.has(meeting.id) ?? true,
      obstacle: whyNotMeeting(taker, meeting),
    }));
}
