import type { teacherEndpoints } from '../../../contract/endpoints/console/teachers.ts';
import { viewTeacherList } from '../../views/console/teachers.ts';
import type { Handlers } from '../handler.ts';

export const teacherHandlers: Handlers<typeof teacherEndpoints> = {
  'GET /console/teachers': viewTeacherList,
};
