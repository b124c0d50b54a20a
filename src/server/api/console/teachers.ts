import type { teacherRecordEndpoints } from '../../../contract/endpoints/console/teachers.ts';
import { viewTeacherList } from '../../views/console/teachers.ts';
import type { Handlers } from '../handler.ts';

export const teacherRecordHandlers: Handlers<typeof teacherRecordEndpoints> = {
  'GET /console/teachers': viewTeacherList,
};
