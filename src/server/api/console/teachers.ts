import type { teacherRecordEndpoints } from '../../../contract/endpoints/console/teachers.ts';
import { addTeacher, archiveTeacher, changeTeacher, deleteTeacher } from '../../flows/catalog/edit-teacher.ts';
import { refuseOtherTeacher } from '../../modules/staff/staff-sessions.ts';
import { viewEditedTeacher, viewTeacherList } from '../../views/console/teachers.ts';
import { done, type Handlers } from '../handler.ts';

export const teacherRecordHandlers: Handlers<typeof teacherRecordEndpoints> = {
  'GET /console/teachers': viewTeacherList,
  'GET /console/teacher'(ctx, { teacherId }) {
    refuseOtherTeacher(ctx, teacherId);
    return viewEditedTeacher(ctx, teacherId);
  },
  'POST /console/teacher': async (ctx, teacher) => ({ id: await addTeacher(ctx, teacher) }),
  'PUT /console/teacher': (ctx, changes) => done(changeTeacher(ctx, changes)),
  async 'PUT /console/teacher/profile'(ctx, changes) {
    refuseOtherTeacher(ctx, changes.teacherId);
    await changeTeacher(ctx, changes);
    return null;
  },
  'PUT /console/teacher/archived': (ctx, { teacherId, archived }) => done(archiveTeacher(ctx, teacherId, archived)),
  'DELETE /console/teacher': (ctx, { teacherId }) => done(deleteTeacher(ctx, teacherId)),
};
