// Pure: which of a group's meetings are open to a member. A lesson there stands for its meeting, not for a weekly date.
import { overlap } from '../platform/clock.ts';
import {
  bookedOf,
  enrollmentOf,
  groupDatesOf,
  timesOf,
  type Family,
  type GroupMeeting,
  type RunningTime,
} from './family.ts';

/** The group's meetings from `from` on in which the child has never had a lesson, whatever its outcome. */
export function unspentMeetings(family: Family, enrollmentId: string, groupId: string, from: Date): GroupMeeting[] {
  const isOfMember = (lesson: { enrollmentId: string; groupId: string | null }): boolean =>
    lesson.enrollmentId === enrollmentId && lesson.groupId === groupId;
  const [lessons, shelf] = [family.lessons.filter(isOfMember), family.shelf.filter(isOfMember)];
  return groupDatesOf(family, groupId, from).filter(
    (meeting) =>
      !lessons.some(({ meetingId }) => meetingId === meeting.id) &&
      !shelf.some((shelved) => overlap(shelved, meeting)) &&
      !isRepeat(family, enrollmentId, meeting),
  );
}

/** Whether a child who was moved into this group has had the meeting's lesson in the old one, or cancelled its time. */
export function isRepeat(family: Family, enrollmentId: string, meeting: GroupMeeting): boolean {
  const [seat] = timesOf(family, enrollmentId);
  if (!seat?.transferred || seat.groupId !== meeting.groupId) return false;
  const { finishedLessonIds, round } = enrollmentOf(family, enrollmentId);
  const elsewhere = bookedOf(family, enrollmentId).filter(
    (lesson) => lesson.groupId !== meeting.groupId && lesson.round === round,
  );
  const had = [...finishedLessonIds, ...elsewhere.map(({ lessonId }) => lessonId)];
  return (
    (meeting.lessonId !== null && had.includes(meeting.lessonId)) ||
    family.lessons.some(
      (lesson) => lesson.enrollmentId === enrollmentId && lesson.status === 'CANCELED' && overlap(lesson, meeting),
    )
  );
}

/** The cost that a lesson booked in the child's old group has passed on to this meeting. */
export function keptCostOf({ keptCosts }: RunningTime, { lessonId }: GroupMeeting): number | undefined {
  return lessonId === null ? undefined : keptCosts?.[lessonId];
}
