import type { Enrollment } from '../../contract/api.ts';
import { isEnrolled } from '../../contract/transitions.ts';
import { formatDayTime, formatMonthDay, formatTime, formatWeeklyTime, weekdayOf } from './dates.ts';
import { m } from './messages.ts';

export interface TeacherTimes {
  teacherId: string;
  nickname: string;
  /** `Tue 19:00`, or a trial's date and time. */
  times: string[];
}

/** An enrollment's times under their teachers, in the order of the parent's own week. */
export function timesByTeacher(enrollment: Enrollment): TeacherTimes[] {
  const { arranges, trial, substituteNickname: substitute } = enrollment;
  const trialDate = enrollment.awaitingReportDateTime ?? enrollment.nextLessonDateTime;
  const teachers = new Map<string, TeacherTimes>();
  const inOrder = inWeekOrder(arranges, ({ startTime }) => startTime);
  for (const { teacherId, teacherNickname, startTime, fromDateTime } of inOrder) {
    const nickname = substitute ? m.enrollment_substitute({ substitute, teacher: teacherNickname }) : teacherNickname;
    const teacher = teachers.get(teacherId) ?? { teacherId, nickname, times: [] };
    const time = trial ? formatDayTime(trialDate ?? startTime) : formatWeeklyTime(startTime);
    teacher.times.push(fromDateTime ? m.enrollment_time_from({ time, day: formatMonthDay(fromDateTime) }) : time);
    teachers.set(teacherId, teacher);
  }
  return [...teachers.values()];
}

/** Sorts by weekday and time, whichever week the instant is in. */
export function placeInWeek(instant: string): string {
  return `${weekdayOf(instant)} ${formatTime(instant)}`;
}

export function inWeekOrder<Item>(items: Item[], startOf: (item: Item) => string): Item[] {
  return [...items].sort((a, b) => placeInWeek(startOf(a)).localeCompare(placeInWeek(startOf(b))));
}

/** A booked trial is moved by cancelling its lesson, not by changing its slot. */
export function canChooseTimes({ status, trial, studentDeleted }: Enrollment): boolean {
  return isEnrolled(status) && !studentDeleted && !(trial && status === 'STARTED');
}

export function canBookExtra({ status, trial, courseType, arranges }: Enrollment): boolean {
  return status === 'STARTED' && courseType === 'VIP' && !trial && arranges.length > 0;
}
