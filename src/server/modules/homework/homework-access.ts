import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { admits } from '../../../contract/access.ts';
import { before, WEEK } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { notFound } from '../../platform/refusal.ts';
import type { FileCheck } from '../files/private-files.ts';
import type { StaffContext, StaffViewer } from '../staff/staff-sessions.ts';
import { IS_WAITING } from './homework-files.ts';
import { selectHomework } from './homework.ts';

/** How long after answering a teacher still sees homework, and may edit the answer. */
const AFTER_ANSWER = 2 * WEEK;

/**
 * A condition for `selectHomework`. Staff see all. A teacher sees the homework that she set, as a substitute too, and
 * that of a child who has a lesson of the same course booked with her.
 */
export function isShownTo(
  { now }: Context,
  { role, teacherId }: Pick<StaffViewer, 'role' | 'teacherId'>,
): RawBuilder<SqlBool> {
  if (admits('staff', role)) return sql`true`;
  return sql`(${IS_WAITING} or homework.answered_at is null or homework.answered_at > ${before(now, AFTER_ANSWER)})
    and (meetings.teacher_id = ${teacherId} or exists (
      select from arrangements booked join meetings its_meeting on its_meeting.id = booked.meeting_id
      where booked.parent_id = homework.parent_id and booked.enrollment_id = arrangements.enrollment_id
        and booked.status = 'BOOKED' and booked.ends_at > ${before(now, WEEK)} and its_meeting.teacher_id = ${teacherId}))`;
}

export async function refuseOthersHomework(ctx: StaffContext, arrangementId: string): Promise<void> {
  await selectHomework(ctx)
    .select('arrangementId')
    .where('arrangementId', '=', arrangementId)
    .where(isShownTo(ctx, ctx.viewer))
    .executeTakeFirstOrThrow(notFound);
}

export const maySeeHomeworkFile: FileCheck = async (ctx, asker, fileId) => {
  if (asker.kind === 'VISITOR') return false;
  const file = await selectHomework(ctx)
    .innerJoin('homeworkFiles', 'homeworkFiles.arrangementId', 'homework.arrangementId')
    .select('homeworkFiles.id')
    .where('homeworkFiles.id', '=', fileId)
    .where(asker.kind === 'FAMILY' ? sql<SqlBool>`homework.parent_id = ${asker.parentId}` : isShownTo(ctx, asker))
    .executeTakeFirst();
  return file !== undefined;
};
