import type { Homework } from '../../../contract/api.ts';
import type { homeworkEndpoints } from '../../../contract/endpoints/homework.ts';
import { HOMEWORK_LIMITS } from '../../../contract/homework.ts';
import { handInPhoto, handInRecording, removeHandedIn } from '../../flows/homework/hand-in.ts';
import type { ParentContext } from '../../modules/accounts/sessions.ts';
import { getArrangement } from '../../modules/arrangements/arrangements.ts';
import { getStudent } from '../../modules/students/students.ts';
import { found } from '../../platform/refusal.ts';
import { viewCurrentHomework, viewLessonHomework } from '../../views/homework/homework.ts';
import type { Handlers } from '../handler.ts';
import type { UploadLimit } from '../request.ts';

const FILE_LIMIT: UploadLimit = { bytes: HOMEWORK_LIMITS.megabytes * 1024 * 1024, refusal: 'HOMEWORK_TOO_LARGE' };

export const homeworkHandlers: Handlers<typeof homeworkEndpoints> = {
  async 'GET /homework/findByLesson'(ctx, { arrangementId }) {
    await getArrangement(ctx, arrangementId, ctx.viewer.id);
    return viewLessonHomework(ctx, arrangementId);
  },
  async 'GET /homework/findCurrent'(ctx, { studentId }) {
    if (studentId) await getStudent(ctx, ctx.viewer.id, studentId);
    return viewCurrentHomework(ctx, studentId);
  },
  async 'POST /homework/photo'(ctx, { arrangementId }) {
    await handInPhoto(ctx, { parentId: ctx.viewer.id, arrangementId }, () => ctx.readUpload(FILE_LIMIT));
    return viewChanged(ctx, arrangementId);
  },
  async 'POST /homework/voice'(ctx, { arrangementId }) {
    await handInRecording(ctx, { parentId: ctx.viewer.id, arrangementId }, () => ctx.readUpload(FILE_LIMIT));
    return viewChanged(ctx, arrangementId);
  },
  async 'DELETE /homework/file'(ctx, { arrangementId, fileId }) {
    await removeHandedIn(ctx, { parentId: ctx.viewer.id, arrangementId }, fileId);
    return viewChanged(ctx, arrangementId);
  },
};

async function viewChanged(ctx: ParentContext, arrangementId: string): Promise<Homework> {
  return found((await viewLessonHomework(ctx, arrangementId)) ?? undefined);
}
