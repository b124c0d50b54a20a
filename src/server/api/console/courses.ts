import type { courseEndpoints } from '../../../contract/endpoints/console/courses.ts';
import { viewCourseList } from '../../views/console/courses.ts';
import type { Handlers } from '../handler.ts';

export const courseHandlers: Handlers<typeof courseEndpoints> = {
  'GET /console/courses': viewCourseList,
};
