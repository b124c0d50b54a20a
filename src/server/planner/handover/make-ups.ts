import { lessonOf, timesOf, type Family, type Lesson } from '../family.ts';

/**
 * The lesson as it would be moved or made up. If its teacher, who must be in scope, has been archived since it was
 * cancelled, the course's present teacher gives the make-up.
 */
export function lessonToMove(family: Family, id: string): Lesson {
  const lesson = lessonOf(family, id);
  const hasLeft = family.school.teachers.some((teacher) => teacher.id === lesson.teacherId && teacher.archived);
  const [time] = timesOf(family, lesson.enrollmentId);
  return lesson.status === 'CANCELED' && hasLeft && time ? { ...lesson, teacherId: time.teacherId } : lesson;
}
