import type { Output, Parsed } from '../../../contract/api.ts';
import { listInMeetings, type ArrangementRow } from '../../modules/arrangements/arrangements.ts';
import { handOverCancelled } from '../../modules/arrangements/meetings.ts';
import { getGroup } from '../../modules/groups/groups.ts';
import { tellOfOwnTeacher } from '../../modules/notices/tell-parent.ts';
import { tellTeacher } from '../../modules/notices/tell-teacher.ts';
import { getHandover, noteHandover } from '../../modules/teachers/handovers.ts';
import { getTeacher } from '../../modules/teachers/teachers.ts';
import { commit, planAfterCommit, planFamilies } from '../../planner/due.ts';
import { judgeGroupChange } from '../../planner/group-change.ts';
import { layOutGroup, listGroupsDue } from '../../planner/groups.ts';
import type { GroupMeetingItem } from '../../planner/handover/groups.ts';
import { planHandover, readAndPlan, type HandoverPlan } from '../../planner/handover/handover.ts';
import { isToBeGiven, type Handover } from '../../planner/handover/one-to-one.ts';
import { readTakers } from '../../planner/handover/takers.ts';
import { lockTeachersAndPupils, shareTeachersOf } from '../../planner/locks.ts';
import { refuseIfChanged } from '../../planner/plan-id.ts';
import type { Plan } from '../../planner/plan.ts';
import { listPupils, markWaitingFor } from '../../planner/requests.ts';
import { lockForGroupChange, writeGroupChange } from '../../planner/write-group-change.ts';
import { after, DAY, latest } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { createOnce } from '../../platform/database/create-once.ts';
import { transact } from '../../platform/database/transaction.ts';
import { first, Refusal } from '../../platform/refusal.ts';
import { dateAt, instantAt, midnightOf } from '../../platform/zones.ts';
import { giveToSubstitute } from './give-to-substitute.ts';

const FURTHEST_START = 366 * DAY;

type Request = Parsed<'POST /console/teacher/handover/preview'>;
type Counts = Output<'POST /console/teacher/handover'>;

export async function previewHandover(ctx: Context, request: Request): Promise<HandoverPlan> {
  return planHandover(ctx, await resolve(ctx, request));
}

/** Hands over everything or nothing. Repeating it hands over nothing more, and gives the same answer. */
export function handOverTeaching(
  ctx: Context,
  { requestId, planId, ...request }: Parsed<'POST /console/teacher/handover'>,
): Promise<Counts> {
  return transact(ctx, async (tx) => {
    const id = await createOnce(tx, 'handovers', requestId, async (newId) => {
      await lockAll(tx, request);
      const planned = await previewHandover(tx, request);
      refuseIfChanged(planId, () => planned.planId);
      await write(tx, planned);
      await noteHandover(tx, newId, countsOf(planned));
    });
    return getHandover(tx, id);
  });
}

async function resolve(ctx: Context, request: Request): Promise<Handover> {
  const { teacherId, toTeacherId, firstDate, weeklyTimeIds, groupIds, meetingIds } = request;
  const { zoneId } = await getTeacher(ctx, teacherId);
  if ((await getTeacher(ctx, toTeacherId)).archived) throw new Refusal('TEACHER_ARCHIVED');
  if (teacherId === toTeacherId) throw new Refusal('HANDOVER_TO_HERSELF');
  if (firstDate < dateAt(ctx.now, zoneId)) throw new Refusal('DATE_IN_PAST');
  if (firstDate > dateAt(after(ctx.now, FURTHEST_START), zoneId)) throw new Refusal('DATE_TOO_FAR');

  const lists = [weeklyTimeIds, groupIds, meetingIds].filter((ids) => ids !== undefined);
  // A lesson that has begun stays with whoever is teaching it.
  const from = latest(instantAt(midnightOf(firstDate), zoneId), after(ctx.now, 1));
  return { teacherId, toTeacherId, from, chosenIds: lists.length > 0 ? new Set(lists.flat()) : undefined };
}

/** The taking teacher's families need no lock: none of them can book with that teacher until this commits. */
async function lockAll(ctx: Context, { teacherId, toTeacherId }: Request): Promise<void> {
  const families = await lockTeachersAndPupils(ctx, [teacherId, toTeacherId], () => listPupils(ctx, teacherId));
  await shareTeachersOf(ctx, families);
  for (const id of await listGroupsDue(ctx, teacherId)) await layOutGroup(ctx, id);
  await planFamilies(ctx, families);
}

/** A family may be in several parts, so each part is read and planned again after the one before it is written. */
async function write(ctx: Context, { handover, groups, groupMeetings, times, lessons }: HandoverPlan): Promise<void> {
  const { toTeacherId } = handover;
  for (const { id: groupId, from } of groups.filter(isToBeGiven)) {
    await lockForGroupChange(ctx, groupId, toTeacherId);
    const { plan } = await judgeGroupChange(ctx, { groupId, teacherId: toTeacherId, from });
    if (!plan) throw new Refusal('PLAN_CHANGED');
    await writeGroupChange(ctx, plan);
  }
  await giveGroupMeetings(ctx, groupMeetings.filter(isToBeGiven), toTeacherId);

  const taker = first(await readTakers(ctx, [toTeacherId], handover));
  const chosenIds = new Set([...times, ...lessons].filter(isToBeGiven).map(({ id }) => id));
  const { plans } = await readAndPlan(ctx, taker, { ...handover, chosenIds });
  // A race here can only be over a third teacher's time.
  if (await commit(ctx, plans)) throw new Refusal('PLAN_CHANGED');
  for (const { lesson } of lessons.filter(isToBeGiven)) {
    if (!('meetingId' in lesson)) continue;
    await tellTeacher(ctx, lesson, { from: lesson.startsAt, isHandedOver: true });
    await tellTeacher(ctx, { ...lesson, teacherId: toTeacherId }, { to: lesson.startsAt });
  }
  const given = [...times, ...lessons]
    .filter(isToBeGiven)
    .flatMap((item) => ('lesson' in item ? item.lesson : item.going));
  await planAfterCommit(
    ctx,
    await markWaitingFor(
      ctx,
      given.map((lesson) => ({ ...lesson, parentId: null })),
    ),
  );
  await handOverCancelled(ctx, plans.flatMap(listCarriedCancellations), handover.teacherId, toTeacherId);
}

async function giveGroupMeetings(ctx: Context, meetings: GroupMeetingItem[], teacherId: string): Promise<void> {
  const inOwnGroups: ArrangementRow[] = [];
  for (const { id, groupId } of meetings) {
    const isOwnGroup = (await getGroup(ctx, groupId)).teacherId === teacherId;
    await giveToSubstitute(ctx, id, teacherId, { tellsParents: !isOwnGroup });
    if (isOwnGroup) inOwnGroups.push(...(await listInMeetings(ctx, [id])).filter(({ status }) => status === 'BOOKED'));
  }
  await tellOfOwnTeacher(ctx, inOwnGroups, teacherId);
}

/** The meetings of the given dates that were cancelled free. */
function listCarriedCancellations({ before, after: family }: Plan): string[] {
  return family.lessons
    .filter((lesson) => lesson.status === 'CANCELED' && !lesson.charged && lesson.startsAt > family.now)
    .filter((lesson) => lesson.occurrenceDate && !before.lessons.includes(lesson))
    .map(({ meetingId }) => meetingId);
}

function countsOf({ times, groups, lessons, groupMeetings }: HandoverPlan): Counts {
  const [givenTimes, givenGroups] = [times.filter(isToBeGiven), groups.filter(isToBeGiven)];
  const singles = [...lessons, ...groupMeetings];
  const going = [
    ...givenTimes.flatMap((time) => time.going),
    ...givenGroups.flatMap((group) => group.booked),
    ...singles.filter(isToBeGiven),
  ];
  const staying = [
    ...givenTimes.flatMap((time) => time.staying),
    ...givenGroups.flatMap((group) => group.staying),
    ...[...times, ...groups, ...singles].filter(({ isChosen, obstacle }) => isChosen && obstacle),
  ];
  return { weeklyTimes: givenTimes.length, groups: givenGroups.length, lessons: going.length, clashes: staying.length };
}
