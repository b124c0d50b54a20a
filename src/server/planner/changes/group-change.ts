// What a group's new teacher or times do to one family.
import type { SkipReason } from '../../../contract/enums.ts';
import type { MeetingRow } from '../../modules/arrangements/meetings.ts';
import type { TeacherWeek } from '../../modules/slots/teacher-week.ts';
import type { Recurrence } from '../../modules/slots/week.ts';
import { byStart, overlap } from '../../platform/clock.ts';
import { whyNotOn } from '../bookable-date.ts';
import { bookedOf, type Family, type Lesson, type ShelvedLesson } from '../family.ts';
import { withdraw } from './lessons.ts';

/** A group as it will be. */
export interface GroupDraft {
  groupId: string;
  teacher: TeacherWeek;
  /** The weekly times. One that does not change keeps its id. */
  times: (Recurrence & { id: string })[];
  /** By id, each meeting as it is stored, and as it will be. */
  stored: ReadonlyMap<string, MeetingRow>;
  meetings: ReadonlyMap<string, MeetingRow>;
}

/** The family's snapshot as it will read once the draft is written. Its `school` is left to `withGroupLayouts`. */
export function followDraft(before: Family, draft: GroupDraft): Family {
  const lost = listLost(before, draft);
  const family = withdraw(before, lost, 'SCHOOL');
  const lessons = family.lessons.map((lesson) => {
    const meeting = draft.meetings.get(lesson.meetingId);
    return meeting && hasMoved(draft, meeting) ? { ...lesson, ...placeOf(meeting) } : lesson;
  });
  const shelf = family.shelf.flatMap((shelved) => followOnShelf(draft, shelved) ?? []);

  const { nickname: teacherNickname, id: teacherId, priceFactor } = draft.teacher;
  const seats = new Map(family.times.filter(isInGroup(draft)).map((time) => [time.enrollmentId, time]));
  const times = [
    ...family.times.filter((time) => !isInGroup(draft)(time)),
    ...[...seats.values()].flatMap((seat) =>
      draft.times.map((time) => ({ ...seat, ...time, teacherId, teacherNickname, priceFactor })),
    ),
  ];
  return { ...family, lessons: lessons.sort(byStart), shelf, times };
}

/** The booked lessons whose meeting is not held any more, or goes to a time that the child cannot make. */
export function listLost(family: Family, draft: GroupDraft): Lesson[] {
  return bookedOf(family).filter((lesson) => {
    const meeting = draft.meetings.get(lesson.meetingId);
    if (!meeting) return false;
    return !meeting.live || (byStart(meeting, lesson) !== 0 && whyNotThere(family, lesson.studentId, meeting));
  });
}

/** Why a child cannot come to a meeting that takes place: leave, or another lesson. */
export function whyNotThere(family: Family, studentId: string, meeting: MeetingRow): SkipReason | undefined {
  const lessons = family.lessons.filter(({ groupId }) => groupId !== meeting.groupId);
  const groupPlace = { meeting: { ...meeting, seated: [] }, freeSeats: [1] };
  return whyNotOn({ ...family, lessons }, { ...meeting, studentId, groupPlace });
}

/** A lesson that waits for credit moves with its meeting. Undefined if the meeting is left without a date. */
export function followOnShelf(draft: GroupDraft, shelved: ShelvedLesson): ShelvedLesson | undefined {
  if (shelved.groupId !== draft.groupId) return shelved;
  const old = [...draft.stored.values()].find((meeting) => meeting.live && overlap(meeting, shelved));
  const meeting = old && draft.meetings.get(old.id);
  return meeting?.live ? { ...shelved, ...placeOf(meeting) } : undefined;
}

/** Whether a meeting goes to another time or another teacher. */
export function hasMoved({ stored }: GroupDraft, meeting: MeetingRow): boolean {
  const old = stored.get(meeting.id);
  return old !== undefined && (old.teacherId !== meeting.teacherId || byStart(old, meeting) !== 0);
}

function placeOf({ teacherId, slot, slotDate, startsAt, endsAt }: MeetingRow) {
  return { teacherId, slot, slotDate, startsAt, endsAt };
}

function isInGroup({ groupId }: GroupDraft): (time: { groupId: string | null }) => boolean {
  return (time) => time.groupId === groupId;
}
