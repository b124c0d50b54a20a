import type { Page } from '@playwright/test';
import { findCourse } from '../../support/demo-courses.ts';
import type { Family } from '../../support/family.ts';

/** Enrolls the family's first child, and finds the course's first teacher with her week as that enrollment sees it. */
export async function enrollWithTeacher(family: Family, courseName: string) {
  const course = await findCourse(family, courseName);
  const enrollmentId = await family.enroll(course.id);
  const { objects } = await family.call('POST /teacher/detail/list', { filters: { courseId: course.id }, size: 100 });
  const teacher = objects[0]!;
  const week = await family.call('GET /teachingTimeSlots/findByTeacherId', { teacherId: teacher.id, enrollmentId });
  return { enrollmentId, teacher, teachers: objects, week, path: `/teacher/${teacher.id}/${enrollmentId}` };
}

/** Keeps the matching requests waiting, as a slow network would, until the function it answers with is called. */
export async function holdRequests(page: Page, url: string, matches: (body: string) => boolean = () => true) {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(url, async (route) => {
    if (matches(route.request().postData() ?? '')) await released;
    await route.continue();
  });
  return release;
}
