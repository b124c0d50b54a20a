import type { Parsed } from '../../../contract/api.ts';
import { selectEnrollmentNames } from '../../modules/enrollments/enrollments.ts';
import { cutoffAt } from '../../modules/enrollments/timing.ts';
import { getGroup, noteGroupChange } from '../../modules/groups/groups.ts';
import { slotOf } from '../../modules/slots/week.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import { getTeacher } from '../../modules/teachers/teachers.ts';
import { judgeGroupChange, type GroupObstacle, type GroupPlan } from '../../planner/group-change.ts';
import { layOutGroup } from '../../planner/groups.ts';
import { refuseIfChanged } from '../../planner/plan-id.ts';
import { lockForGroupChange, writeGroupChange } from '../../planner/write-group-change.ts';
import { createOnce } from '../../platform/database/create-once.ts';
import { transact } from '../../platform/database/transaction.ts';
import { Refusal } from '../../platform/refusal.ts';
import { instantAt, midnightOf } from '../../platform/zones.ts';
import { timeClash } from '../catalog/edit-group.ts';

type Request = Parsed<'POST /console/group/change/preview'>;

/** Undefined if the group already has that teacher and those times. */
export async function previewGroupChange(ctx: StaffContext, request: Request): Promise<GroupPlan | undefined> {
  const { groupId, firstDate, times } = request;
  const teacher = await getTeacher(ctx, request.teacherId ?? (await getGroup(ctx, groupId)).teacherId);
  const from = instantAt(midnightOf(firstDate), teacher.zoneId);
  // A change that began in the middle of a day could make the group meet twice on that day.
  if (from < cutoffAt(ctx)) throw new Refusal('GROUP_CHANGE_TOO_SOON', { hours: ctx.settings.noticeHours });
  const change = { groupId, teacherId: teacher.id, from, slots: times?.map(slotOf) };
  const { obstacle, plan } = await judgeGroupChange(ctx, change);
  if (obstacle) throw await refusalForGroup(ctx, obstacle);
  return plan;
}

export function changeGroup(
  ctx: StaffContext,
  { requestId, planId, ...request }: Parsed<'POST /console/group/change'>,
): Promise<unknown> {
  const { groupId } = request;
  return transact(ctx, (tx) =>
    createOnce(tx, 'groupChanges', requestId, async (id) => {
      const { teacherId, dueSince } = await getGroup(tx, groupId);
      await lockForGroupChange(tx, groupId, request.teacherId ?? teacherId);
      if (dueSince) await layOutGroup(tx, groupId);
      const plan = await previewGroupChange(tx, request);
      if (plan) {
        refuseIfChanged(planId, () => plan.planId);
        await writeGroupChange(tx, plan);
      }
      await noteGroupChange(tx, id, groupId);
    }),
  );
}

/** The refusal names the time or the children that are in the way. */
async function refusalForGroup(ctx: StaffContext, obstacle: GroupObstacle): Promise<Refusal> {
  const { language } = ctx.viewer;
  if (obstacle.code === 'GROUP_TIME_CLASH') return timeClash(obstacle.slot, language);
  if (obstacle.code !== 'GROUP_CHILD_CLASH') return new Refusal(obstacle.code);
  const children = await selectEnrollmentNames(ctx.db).where('enrollments.id', 'in', obstacle.enrollmentIds).execute();
  const names = children.map(({ nickname }) => nickname).sort();
  return new Refusal(obstacle.code, { children: new Intl.ListFormat(language).format(names) });
}
