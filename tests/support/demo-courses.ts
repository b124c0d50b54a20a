import type { Family } from './family.ts';

/** By its English name. */
export async function findCourse(family: Family, name: string) {
  const series = await family.call('GET /serie/findAllVisible');
  for (const { id } of series.flatMap((serie) => serie.courses)) {
    const course = await family.call('GET /course/findByIdAndLocale', { id, locale: 'en' });
    if (course.name === name) return course;
  }
  throw new Error(`The demo has no course "${name}".`);
}

/** Enrolls a child and takes the first open time of a teacher whose price factor is 1. It does not start. */
export async function pickTime(family: Family, courseName: string, studentId = family.childId) {
  const course = await findCourse(family, courseName);
  const enrollmentId = await family.enroll(course.id, studentId);
  const teachers = await family.call('POST /teacher/detail/list', { filters: { courseId: course.id }, size: 100 });
  for (const teacher of teachers.objects.filter(({ fee }) => fee === course.lessonPrice)) {
    const week = await family.call('GET /teachingTimeSlots/findByTeacherId', { teacherId: teacher.id, enrollmentId });
    for (const { dayOfWeek, index, status } of Object.values(week.timeSlots).flat()) {
      if (status !== 'AVAILABLE') continue;
      const taken = await family.send('PUT /teachingTimeSlots/timeSlot/toggleBooked', {
        id: week.id,
        enrollmentId,
        dayOfWeek,
        index,
      });
      if (taken.success) return { course, enrollmentId, teacher, slot: taken.data };
    }
  }
  throw new Error(`No teacher has a time left for "${courseName}".`);
}

/** The same, started. The family needs credit. */
export async function startCourse(family: Family, courseName: string, studentId = family.childId) {
  const picked = await pickTime(family, courseName, studentId);
  await family.call('PUT /enrollment/start', { id: picked.enrollmentId });
  return { ...picked, lessons: await family.lessons({ enrollmentId: picked.enrollmentId }) };
}
