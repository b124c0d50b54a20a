import type { MeetingRow } from '../modules/arrangements/meetings.ts';
import type { TeacherWeek } from '../modules/slots/teacher-week.ts';
import type { Span } from '../platform/clock.ts';
import { compareLessons } from './effect.ts';
import type { Family, Surroundings } from './family.ts';
import type { Plan } from './plan.ts';

/**
 * Records one family's plan in the surroundings that it shares with the others in its batch, in place. The next family
 * then sees the teachers' times and the seats that this plan takes and frees.
 */
export function noteTaken(plan: Plan): Plan {
  const { meetings, groupMeetings } = plan.after.school;
  const { booked, withdrawn } = compareLessons(plan);
  const gone = [...withdrawn, ...plan.after.cancellations.map(({ lesson }) => lesson)];

  for (const { groupId, meetingId, teacherId, seat } of gone) {
    const meeting = groupId && groupMeetings.get(groupId)?.find(({ id }) => id === meetingId);
    if (meeting) meeting.seated = meeting.seated.filter((taken) => taken.seat !== seat);
    if (!groupId) meetings.set(teacherId, meetings.get(teacherId)?.filter(({ id }) => id !== meetingId) ?? []);
  }
  for (const { groupId, meetingId, teacherId, seat, parentId, startsAt, endsAt } of booked) {
    if (groupId)
      groupMeetings
        .get(groupId)
        ?.find(({ id }) => id === meetingId)
        ?.seated.push({ seat, parentId });
    else meetings.set(teacherId, [...(meetings.get(teacherId) ?? []), { id: meetingId, startsAt, endsAt }]);
  }
  return plan;
}

/** Like `noteTaken`, for the weekly times and seats that a change has taken and given up with this teacher. */
export function noteHeld(teacher: TeacherWeek, before: Family, after: Family): void {
  const released = before.times.filter((time) => time.teacherId === teacher.id && !after.times.includes(time));
  teacher.times = teacher.times.filter(({ slot }) => !released.some((time) => time.slot === slot));
  for (const time of after.times.filter((each) => !before.times.includes(each))) {
    const takenSeats = teacher.groups.find(({ id }) => id === time.groupId)?.takenSeats;
    if (!takenSeats) teacher.times.push(time);
    else if (time.seat && !takenSeats.includes(time.seat)) takenSeats.push(time.seat);
  }
}

/** The school once these meetings have gone from one teacher to another. */
export function withMeetingsGiven(
  school: Surroundings,
  given: (Span & { id: string })[],
  { teacherId, toTeacherId }: { teacherId: string; toTeacherId: string },
): Surroundings {
  const ids = new Set(given.map(({ id }) => id));
  const keptBy = (teacher: string) => school.meetings.get(teacher)?.filter(({ id }) => !ids.has(id)) ?? [];
  const meetings = new Map(school.meetings)
    .set(teacherId, keptBy(teacherId))
    .set(toTeacherId, [...keptBy(toTeacherId), ...given]);
  return { ...school, meetings };
}

/** The school once these groups have these meetings. */
export function withGroupLayouts(school: Surroundings, layouts: Map<string, MeetingRow[]>): Surroundings {
  const groupMeetings = new Map(school.groupMeetings);
  for (const [groupId, stored] of school.groupMeetings) {
    const laid = layouts.get(groupId)?.map((meeting) => ({
      ...meeting,
      seated: [...(stored.find(({ id }) => id === meeting.id)?.seated ?? [])],
    }));
    if (laid) groupMeetings.set(groupId, laid);
  }
  const laid = [...layouts.values()].flat();
  const ids = new Set(laid.map(({ id }) => id));
  const meetings = new Map(
    [...school.meetings].map(([id, ofTeacher]) => [id, ofTeacher.filter((each) => !ids.has(each.id))]),
  );
  for (const meeting of laid)
    if (meeting.live) meetings.set(meeting.teacherId, [...(meetings.get(meeting.teacherId) ?? []), meeting]);
  return { ...school, meetings, groupMeetings };
}
