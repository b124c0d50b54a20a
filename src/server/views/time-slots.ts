import type { ParentContext } from '../modules/accounts/sessions.ts';
import type { Group, Slot, TeachingTimeSlots } from '../../contract/api.ts';
import { WEEKDAYS } from '../../contract/enums.ts';
import { SLOT_MINUTES } from '../../contract/field-rules.ts';
import { listGroupMeetings } from '../modules/arrangements/meetings.ts';
import { getEnrollment, type EnrollmentRow } from '../modules/enrollments/enrollments.ts';
import { effectiveFrom, nextWeek } from '../modules/enrollments/timing.ts';
import { listMembers, listRunningGroups } from '../modules/groups/groups.ts';
import { listOfferedSlots } from '../modules/slots/offered-slots.ts';
import { firstOccurrence, keyOf, SLOTS_PER_WEEK, slotsCovered } from '../modules/slots/week.ts';
import { listTimesOfTeacher, listWeeklyTimes, type WeeklyTime } from '../modules/slots/weekly-times.ts';
import { getTeacher } from '../modules/teachers/teachers.ts';
import type { Row } from '../platform/database/database.ts';
import { viewSlotNotes, type NotesOn } from './slot-notes.ts';
import { shown } from './wording.ts';

type Standing = Pick<Slot, 'status' | 'enrollmentId' | 'continuation' | 'groupId'>;
type Time = Row<'weeklyTimes'>;

const NOT_OFFERED: Standing = { status: 'FREE', enrollmentId: null };
const OPEN: Standing = { status: 'AVAILABLE', enrollmentId: null };
const BOOKED_BY_OTHERS: Standing = { status: 'BOOKED', enrollmentId: null };

/** With an enrollment, the week as that enrollment can book it: its lessons' length, or its course's groups. */
export async function viewTimeSlots(
  ctx: ParentContext,
  teacherId: string,
  enrollmentId?: string,
): Promise<TeachingTimeSlots> {
  const { id: parentId, zoneId: parentZone } = ctx.viewer;
  const { zoneId } = await getTeacher(ctx, teacherId);
  const enrollment = enrollmentId ? await getEnrollment(ctx, parentId, enrollmentId) : undefined;
  const from = enrollment ? effectiveFrom(ctx, enrollment, parentZone) : nextWeek(ctx, parentZone);
  // A trial is booked for the very date that is shown, and a date that it has cancelled is never booked again.
  const spent = enrollment?.trial ? await listCancelledStarts(ctx, enrollment.id, teacherId) : [];
  function startOf(slot: number, earliest = from): Date {
    const { startsAt, endsAt } = firstOccurrence({ slot, duration: SLOT_MINUTES, zoneId }, earliest);
    return spent.includes(startsAt.getTime()) ? startOf(slot, endsAt) : startsAt;
  }
  const familyTimes = await listWeeklyTimes(ctx, parentId);
  const notesOn = enrollment ? await viewSlotNotes(ctx, { enrollment, zoneId, from, familyTimes }) : () => ({});

  const times = await listTimesOfTeacher(ctx, teacherId);
  const holders = new Map(times.flatMap((time) => slotsCovered(time.slot, time.duration).map((slot) => [slot, time])));
  const groups =
    enrollment?.type === 'GROUP' ? await viewGroups(ctx, teacherId, enrollment, { from, times, startOf, notesOn }) : [];
  const standingOf =
    enrollment?.type === 'GROUP'
      ? asMember(enrollment, holders, groups)
      : await asPupil(ctx, teacherId, holders, familyTimes, enrollment);

  const slots = Array.from({ length: SLOTS_PER_WEEK }, (_, slot): Slot => {
    const [startsAt, standing] = [startOf(slot), standingOf(slot)];
    // A group's notes are on its own times.
    const beginsLesson =
      !standing.groupId &&
      !standing.continuation &&
      (standing.enrollmentId !== null || standing.status === 'AVAILABLE');
    return {
      ...keyOf(slot),
      startTime: shown(ctx, startsAt),
      ...standing,
      ...(beginsLesson && notesOn(slot, startsAt)),
    };
  });
  const timeSlots = Object.fromEntries(
    WEEKDAYS.map((day) => [day, slots.filter(({ dayOfWeek }) => dayOfWeek === day)]),
  );
  return { id: teacherId, teacherId, zoneId, timeSlots: timeSlots as TeachingTimeSlots['timeSlots'], groups };
}

async function listCancelledStarts(ctx: ParentContext, enrollmentId: string, teacherId: string): Promise<number[]> {
  const lessons = await ctx.db
    .selectFrom('arrangements')
    .select('startsAt')
    .where('enrollmentId', '=', enrollmentId)
    .where('occurrenceTeacherId', '=', teacherId)
    .where('status', '=', 'CANCELED')
    .execute();
  return lessons.map(({ startsAt }) => startsAt.getTime());
}

async function asPupil(
  ctx: ParentContext,
  teacherId: string,
  holders: Map<number, Time>,
  familyTimes: WeeklyTime[],
  enrollment?: EnrollmentRow,
): Promise<(slot: number) => Standing> {
  const offered = await listOfferedSlots(ctx, teacherId);
  const own = familyTimes.filter((time) => !enrollment || time.enrollmentId === enrollment.id);
  // A trial's new pick replaces its last, so that one is not in the way.
  const isOpen = (slot: number): boolean =>
    offered.has(slot) &&
    (!holders.has(slot) || (enrollment?.trial === true && holders.get(slot)?.enrollmentId === enrollment.id));

  return (slot) => {
    const holder = holders.get(slot);
    if (!holder)
      return slotsCovered(slot, enrollment?.lessonDuration ?? SLOT_MINUTES).every(isOpen) ? OPEN : NOT_OFFERED;
    const mine = own.find(({ id }) => id === holder.id);
    return mine ? { status: 'BOOKED', enrollmentId: mine.enrollmentId, ...continuing(holder, slot) } : BOOKED_BY_OTHERS;
  };
}

function asMember(enrollment: EnrollmentRow, holders: Map<number, Time>, groups: Group[]): (slot: number) => Standing {
  return (slot) => {
    const holder = holders.get(slot);
    const group = groups.find(({ id }) => id === holder?.groupId);
    if (!holder || !group) return NOT_OFFERED;
    const place = { groupId: group.id, ...continuing(holder, slot) };
    if (group.joined) return { status: 'BOOKED', enrollmentId: enrollment.id, ...place };
    return { ...(group.seatsLeft > 0 ? OPEN : BOOKED_BY_OTHERS), ...place };
  };
}

function continuing(holder: Time, slot: number): Pick<Slot, 'continuation'> {
  return holder.slot === slot ? {} : { continuation: true };
}

async function viewGroups(
  ctx: ParentContext,
  teacherId: string,
  enrollment: EnrollmentRow,
  { from, times, startOf, notesOn }: { from: Date; times: Time[]; startOf: (slot: number) => Date; notesOn: NotesOn },
): Promise<Group[]> {
  const groups: Group[] = [];
  for (const { id, seats } of await listRunningGroups(ctx, teacherId, enrollment.courseId)) {
    const members = await listMembers(ctx, id);
    const meetings = await listGroupMeetings(ctx, id, from);
    const joined = members.some(({ enrollmentId }) => enrollmentId === enrollment.id);
    if (!joined && meetings.length === 0) continue;
    groups.push({
      id,
      seats,
      seatsLeft: seats - members.length,
      joined,
      lessonsLeft: meetings.length,
      nextLessonDateTime: shown(ctx, meetings[0]?.startsAt),
      times: times
        .filter(({ groupId }) => groupId === id)
        .map(({ slot }) => ({
          ...keyOf(slot),
          startTime: shown(ctx, startOf(slot)),
          ...notesOn(slot, startOf(slot), meetings.at(-1)?.startsAt ?? from),
        })),
    });
  }
  return groups;
}
