import type { Enrollment, Preview } from '../../../contract/api.ts';
import type { enrollmentEndpoints } from '../../../contract/endpoints/enrollments.ts';
import { isEnrolled, type EnrollmentOperation } from '../../../contract/transitions.ts';
import { enrollmentChange } from '../../flows/timetable/change-enrollment.ts';
import { enroll } from '../../flows/timetable/enroll.ts';
import type { ParentContext } from '../../modules/accounts/sessions.ts';
import { listEnrollments } from '../../modules/enrollments/enrollments.ts';
import { getStudent, listStudents } from '../../modules/students/students.ts';
import { carryOut } from '../../planner/act.ts';
import { found } from '../../platform/refusal.ts';
import { viewCandidates } from '../../views/timetable/candidates.ts';
import { transact } from '../../platform/database/transaction.ts';
import {
  viewEnrollment,
  viewEnrollmentInFull,
  viewEnrollmentPage,
  viewEnrollmentsOfChild,
} from '../../views/timetable/enrollments.ts';
import type { Handlers } from '../handler.ts';
import { answerPreview } from '../previews.ts';

export const enrollmentHandlers: Handlers<typeof enrollmentEndpoints> = {
  'POST /enrollment/list': viewEnrollmentPage,
  'GET /enrollment/findById': (ctx, { id }) => viewEnrollmentInFull(ctx, id),
  'GET /enrollment/findByStudentId': ofChild,
  'GET /enrollment/findByStudentIdAndCourseId': async (ctx, input) => (await ofChild(ctx, input))[0] ?? null,
  'GET /enrollment/existsByStudentIdAndCourseId': async (ctx, input) =>
    (await ofChild(ctx, input)).some(({ status }) => isEnrolled(status)),
  'GET /enrollment/findEnrollByParentIdAndCourseId': async (ctx, { courseId }) =>
    viewCandidates(ctx, await listStudents(ctx, ctx.viewer.id), courseId),
  async 'GET /enrollment/findEnrollByStudentIdsAndCourseId'(ctx, { studentIds, courseId }) {
    const children = await listStudents(ctx, ctx.viewer.id);
    return viewCandidates(
      ctx,
      studentIds.map((id) => found(children.find((child) => child.id === id))),
      courseId,
    );
  },
  'GET /enrollment/existInsufficientSuspendedByParentId': async (ctx) =>
    (await listEnrollments(ctx, ctx.viewer.id)).some(({ suspendReason }) => suspendReason === 'INSUFFICIENT'),

  'POST /enrollment': async (ctx, { studentId, courseId }) =>
    viewEnrollment(ctx, await enroll(ctx, ctx.viewer.id, studentId, courseId)),
  'PUT /enrollment/start': actHandler('start'),
  'PUT /enrollment/suspend': actHandler('suspend'),
  'PUT /enrollment/restart': actHandler('restart'),
  'PUT /enrollment/rearrange': actHandler('rearrange'),
  'PUT /enrollment/cancel': actHandler('cancel'),
  'PUT /enrollment/finish': actHandler('finish'),
  'PUT /enrollment/recreate': actHandler('recreate'),
  'POST /enrollment/start/preview': previewHandler('start'),
  'POST /enrollment/restart/preview': previewHandler('restart'),
  'POST /enrollment/suspend/preview': previewHandler('suspend'),
  'POST /enrollment/cancel/preview': previewHandler('cancel'),
  'POST /enrollment/rearrange/preview': previewHandler('rearrange'),
  'POST /enrollment/recreate/preview': previewHandler('recreate'),
};

async function ofChild(
  ctx: ParentContext,
  { studentId, courseId }: { studentId: string; courseId?: string },
): Promise<Enrollment[]> {
  return viewEnrollmentsOfChild(ctx, await getStudent(ctx, ctx.viewer.id, studentId), courseId);
}

type Operation<Answer> = (ctx: ParentContext, input: { id: string; planId?: string }) => Promise<Answer>;

function actHandler(operation: EnrollmentOperation): Operation<Enrollment> {
  // One transaction for both, so that in a rush the answer does not queue for a connection again.
  return (ctx, { id, planId }) =>
    transact(ctx, async (tx) =>
      viewEnrollment(tx, id, await carryOut(tx, enrollmentChange(tx.viewer.id, id, operation), planId)),
    );
}

function previewHandler(operation: EnrollmentOperation): Operation<Preview> {
  return (ctx, { id }) => answerPreview(ctx, enrollmentChange(ctx.viewer.id, id, operation));
}
