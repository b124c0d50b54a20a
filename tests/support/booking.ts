import { expect } from 'vitest';
import { indexOf, type Family } from './family.ts';
import type { Time } from './staff.ts';

interface Class {
  courseId: string;
  teacherId: string;
}

/** Enrolls a child and takes these times, on the teacher's clock. Returns the enrollment's id. */
export async function pick(family: Family, { courseId, teacherId }: Class, times: Time[], studentId?: string) {
  const id = await family.enroll(courseId, studentId);
  for (const time of times) expect(await family.toggle(id, teacherId, ...time)).toMatchObject({ success: true });
  return id;
}

export async function start(...choice: Parameters<typeof pick>) {
  const id = await pick(...choice);
  await choice[0].call('PUT /enrollment/start', { id });
  return id;
}

export async function slotSeenBy(family: Family, teacherId: string, [day, time]: Time, enrollmentId?: string) {
  const week = await family.call('GET /teachingTimeSlots/findByTeacherId', { teacherId, enrollmentId });
  return week.timeSlots[day][indexOf(time)]!;
}

export function cancel(family: Family, lesson: { id: string } | undefined) {
  return family.call('PUT /arrangement/cancel', { id: lesson!.id, cancelReason: 'LEAVE_STUDENT' });
}

export function finish(family: Family, lesson: { id: string } | undefined) {
  return family.call('POST /demo/finish', { arrangementId: lesson!.id });
}

export async function skippedInWeekOf(family: Family, date: string) {
  const { skipped } = await family.call('GET /arrangement/findWeek', { date });
  return skipped.map(({ startDateTime, reason }) => `${startDateTime.slice(0, 16)} ${reason}`);
}
