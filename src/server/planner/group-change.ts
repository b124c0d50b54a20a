// Judges giving a running group another teacher or other weekly times from a date: the effect, or the obstacle.
import { randomUUID } from 'node:crypto';
import type { SkipReason } from '../../contract/enums.ts';
import type { MeetingRow } from '../modules/arrangements/meetings.ts';
import { cutoffAt } from '../modules/enrollments/timing.ts';
import { getGroup } from '../modules/groups/groups.ts';
import { getTeacherWeek, type TeacherWeek } from '../modules/slots/teacher-week.ts';
import { findClash, type Recurrence } from '../modules/slots/week.ts';
import { byStart, latest } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import type { GroupFacts } from '../platform/database/tables/notices.ts';
import { instantAt, midnightOf } from '../platform/zones.ts';
import { applicantOf, overlapFinder } from './bookable.ts';
import { followDraft, whyNotThere, type GroupDraft } from './changes/group-change.ts';
import { effectOf, joinEffects, type Effect } from './effect.ts';
import { bookedOf, enrollmentOf, type Family } from './family.ts';
import { groupFactsOf } from './group-news.ts';
import { layOutAnew, sameTimeIn } from './group-terms.ts';
import { listFamiliesOfGroup, readGroup } from './groups.ts';
import { heldTimesOf } from './held-places.ts';
import { digest, planIdOf } from './plan-id.ts';
import { plan } from './plan.ts';
import { asPlanned } from './preview.ts';
import { readFamilies } from './snapshot.ts';
import { noteTaken, withGroupLayouts } from './surroundings.ts';

export interface GroupChange {
  groupId: string;
  teacherId: string;
  /** Meetings before it, and those inside the cutoff, stay as they are. */
  from: Date;
  /** The new slots, on the new teacher's clock. Without them, the children keep their times. */
  slots?: number[];
}

export type GroupObstacle =
  | { code: 'GROUP_ENDED' | 'GROUP_OVER_BY_THEN' | 'TEACHER_ARCHIVED' | 'COURSE_NOT_TAUGHT' | 'GROUP_OFF_THE_GRID' }
  | { code: 'GROUP_TIME_CLASH'; slot: number }
  /** These children have another weekly lesson then. */
  | { code: 'GROUP_CHILD_CLASH'; enrollmentIds: string[] };

export interface Member {
  enrollmentId: string;
  parentId: string;
  facts: GroupFacts;
  /** The new dates that the child cannot come to. */
  misses: { startsAt: Date; reason: SkipReason }[];
}

export interface GroupPlan {
  draft: GroupDraft;
  oldTeacher: TeacherWeek;
  timesFrom: Date;
  /** The group's dates from the change on, including skipped ones, earliest first. */
  dates: MeetingRow[];
  /** The start of the first date that is not skipped. */
  firstStart: Date;
  spareIds: string[];
  /** Each family with a seat or a lesson in the group, as it stands. */
  families: Family[];
  members: Member[];
  effect: Effect;
  planId: string;
}

/** With neither a plan nor an obstacle, the group already has that teacher and those times. */
export interface GroupVerdict {
  obstacle?: GroupObstacle;
  plan?: GroupPlan;
}

/** Writes nothing and locks nothing. `writeGroupChange` carries out the plan. */
export async function judgeGroupChange(ctx: Context, change: GroupChange): Promise<GroupVerdict> {
  const group = await getGroup(ctx, change.groupId);
  const teacher = await getTeacherWeek(ctx, change.teacherId);
  const oldTeacher = await getTeacherWeek(ctx, group.teacherId);
  const snapshot = await readGroup(ctx, group, [teacher.id]);
  const [usual] = snapshot.times;
  if (group.endedAt || !usual) return { obstacle: { code: 'GROUP_ENDED' } };

  const firstDay = instantAt(midnightOf(group.firstDate), usual.zoneId);
  const from = latest(change.from, cutoffAt(ctx), firstDay);
  // The clocks may change during skipped dates, so the times are matched from the first meeting that is held.
  const resumesAt = snapshot.meetings.find(({ live, startsAt }) => live && startsAt >= from)?.startsAt ?? from;
  const given = change.slots ?? snapshot.times.map((time) => sameTimeIn(teacher.zoneId, time, resumesAt));
  const slots = given.filter((slot) => slot !== undefined).sort((one, other) => one - other);
  if (slots.length < given.length) return { obstacle: { code: 'GROUP_OFF_THE_GRID' } };
  const times = slots.map((slot) => {
    const same = snapshot.times.find((time) => time.slot === slot && teacher.id === oldTeacher.id);
    return { id: same?.id ?? randomUUID(), slot, duration: usual.duration, zoneId: teacher.zoneId };
  });
  const isSame = times.map(({ id }) => id).join() === snapshot.times.map(({ id }) => id).join();
  if (isSame && from >= (group.timesFrom ?? from)) return {};

  const obstacle = whyNotThisTeacher(teacher, group, times);
  if (obstacle) return { obstacle };
  const { meetings, spareIds, timesFrom } = layOutAnew(
    snapshot,
    { teacherId: teacher.id, times, from },
    oldTeacher.priceFactor,
  );
  const dates = meetings.filter(({ id, slot }) => slot !== null && !spareIds.includes(id));
  const held = dates.filter(({ live }) => live);
  const [firstStart, ...starts] = held.map(({ startsAt }) => startsAt);
  if (!firstStart) return { obstacle: { code: 'GROUP_OVER_BY_THEN' } };

  const draft = { groupId: group.id, teacher, times, stored: byId(snapshot.meetings), meetings: byId(meetings) };
  const read = await readFamilies(ctx, await listFamiliesOfGroup(ctx, group.id), { teacherIds: [teacher.id] });
  const families = read.families.map(asPlanned);
  const clashing = families.flatMap((family) => listClashing(family, draft, from));
  if (clashing.length > 0) return { obstacle: { code: 'GROUP_CHILD_CLASH', enrollmentIds: clashing } };

  const told = { old: oldTeacher, now: teacher, times, starts: [firstStart, ...starts] satisfies [Date, ...Date[]] };
  const members = families.flatMap((family) =>
    listMembers(family, group.id, from).map((enrollmentId) => ({
      enrollmentId,
      parentId: family.parent.id,
      facts: groupFactsOf(family, enrollmentId, told),
      misses: listMisses(family, enrollmentId, draft, held),
    })),
  );
  const school = withGroupLayouts(read.school, new Map([[group.id, meetings]]));
  const effects = families.map((family) =>
    effectOf(noteTaken(plan(family, followDraft({ ...family, school }, draft)))),
  );
  const effect = joinEffects(effects);

  const planId = digest([
    [planIdOf(effect)],
    dates.map(({ startsAt, teacherId, live }) => `${startsAt.getTime()} ${teacherId} ${live}`),
    members.map(({ enrollmentId, facts, misses }) => JSON.stringify([enrollmentId, facts, misses])),
  ]);
  return { plan: { draft, oldTeacher, timesFrom, dates, firstStart, spareIds, families, members, effect, planId } };
}

function whyNotThisTeacher(
  teacher: TeacherWeek,
  group: { id: string; courseId: string; teacherId: string },
  times: Recurrence[],
): GroupObstacle | undefined {
  if (teacher.archived) return { code: 'TEACHER_ARCHIVED' };
  if (teacher.id !== group.teacherId && !teacher.courseIds.includes(group.courseId))
    return { code: 'COURSE_NOT_TAUGHT' };
  const slot = findClash(
    [...teacher.times.filter(({ groupId }) => groupId !== group.id), ...heldTimesOf(teacher)],
    times,
  );
  return slot === undefined ? undefined : { code: 'GROUP_TIME_CLASH', slot };
}

/** The family's enrollments that have a seat in the group, or gave one up but still have a lesson from `from` on. */
function listMembers(family: Family, groupId: string, from: Date): string[] {
  const places = [...family.times, ...bookedOf(family).filter(({ startsAt }) => startsAt >= from)];
  return [...new Set(places.filter((place) => place.groupId === groupId).map(({ enrollmentId }) => enrollmentId))];
}

/** The weeks are compared from the change on, since two zones may have drifted by then. */
function listClashing(family: Family, { groupId, times }: GroupDraft, from: Date): string[] {
  const others = { ...family, times: family.times.filter((time) => time.groupId !== groupId) };
  const seated = new Set(family.times.flatMap((time) => (time.groupId === groupId ? time.enrollmentId : [])));
  return [...seated].filter((enrollmentId) => {
    const findOverlap = overlapFinder(applicantOf(others, enrollmentId), from);
    return times.some(({ slot, zoneId }) => findOverlap(slot, zoneId));
  });
}

function listMisses(family: Family, enrollmentId: string, draft: GroupDraft, held: MeetingRow[]): Member['misses'] {
  const { studentId } = enrollmentOf(family, enrollmentId);
  return held.flatMap((meeting) => {
    const old = draft.stored.get(meeting.id);
    const reason = old?.live && byStart(old, meeting) === 0 ? undefined : whyNotThere(family, studentId, meeting);
    return reason ? { startsAt: meeting.startsAt, reason } : [];
  });
}

function byId(meetings: MeetingRow[]): Map<string, MeetingRow> {
  return new Map(meetings.map((meeting) => [meeting.id, meeting]));
}
