import { indexOf, type Family } from './family.ts';
import type { TestSchool } from './school.ts';
import { TUESDAY, type Time } from './staff.ts';

interface Class {
  courseId: string;
  teacherId: string;
}

export const placeAt = (enrollmentId: string, teacherId: string, [dayOfWeek, time]: Time = TUESDAY) => ({
  enrollmentId,
  teacherId,
  dayOfWeek,
  index: indexOf(time),
});

/** Enrolls the family's child, and puts her on the waiting list of that time, or of the group that meets then. */
export async function joinWaitlist(family: Family, { courseId, teacherId }: Class, time: Time = TUESDAY) {
  const enrollmentId = await family.enroll(courseId);
  const { id } = await family.call('POST /waitlist', placeAt(enrollmentId, teacherId, time));
  return {
    ...{ family, enrollmentId, id },
    entries: () => family.call('GET /waitlist/findAll'),
    take: () => family.toggle(enrollmentId, teacherId, ...time),
    leave: () => family.send('DELETE /waitlist/deleteById', { id }),
  };
}

export async function addWaiter(school: TestSchool, lessons: Class, time?: Time) {
  return joinWaitlist(await school.signUp(), lessons, time);
}
