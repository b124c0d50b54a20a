import type { homeworkDeskEndpoints } from '../../../contract/endpoints/console/homework.ts';
import { answerHomework } from '../../modules/homework/answers.ts';
import { listOwnHomework, storeOwnHomework } from '../../modules/homework/own-homework.ts';
import { countWaitingHomework, viewHomeworkQueue } from '../../views/homework/queue.ts';
import { done, type Handlers } from '../handler.ts';

// Each edit's reader in edited-records.ts has found the record, checked whose it is, and locked it.
export const homeworkDeskHandlers: Handlers<typeof homeworkDeskEndpoints> = {
  'POST /console/homework/list': viewHomeworkQueue,
  'GET /console/homework/countWaiting': countWaitingHomework,
  'PUT /console/homework/answer': (ctx, answer) => done(answerHomework(ctx, answer, ctx.viewer.teacherId)),
  'GET /console/course/homework': (ctx, { courseId }) => listOwnHomework(ctx, courseId),
  'PUT /console/course/homework': (ctx, { lessonId, homework }) => done(storeOwnHomework(ctx, lessonId, homework)),
};
