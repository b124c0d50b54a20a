// A whole handover: what fits, what clashes, and what it does. It writes nothing and locks nothing.
import type { Span } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { first, notFound } from '../../platform/refusal.ts';
import { effectOf, joinEffects, type Effect } from '../effect.ts';
import { digest, planIdOf } from '../plan-id.ts';
import { asPlanned } from '../preview.ts';
import { listPupils } from '../requests.ts';
import { readFamilies } from '../snapshot.ts';
import { withMeetingsGiven } from '../surroundings.ts';
import type { Taker } from './fit.ts';
import { judgeGroupMeetings, judgeGroups, type GroupMeetingItem, type JudgedGroup } from './groups.ts';
import { isToBeGiven, planOneToOne, type Handover, type OneToOne, type Verdict } from './one-to-one.ts';
import { readTakers } from './takers.ts';

export interface HandoverPlan extends OneToOne {
  handover: Handover;
  groups: JudgedGroup[];
  groupMeetings: (GroupMeetingItem & Verdict)[];
  effect: Effect;
  planId: string;
}

export async function planHandover(ctx: Context, handover: Handover): Promise<HandoverPlan> {
  const taker = first(await readTakers(ctx, [handover.toTeacherId], handover));
  const groups = await judgeGroups(ctx, handover);
  const groupMeetings = await judgeGroupMeetings(ctx, taker, handover, groups);
  const groupPlans = groups.filter(isToBeGiven).flatMap(({ plan }) => plan ?? []);
  const groupTimes = groupPlans.flatMap(({ draft: { groupId, times } }) =>
    times.map((time) => ({ ...time, groupId, enrollmentId: null })),
  );
  const givenMeetings = [
    ...groups.filter(isToBeGiven).flatMap(({ going }) => going),
    ...groupMeetings.filter(isToBeGiven),
  ];
  const own = await readAndPlan(ctx, { ...taker, times: [...taker.times, ...groupTimes] }, handover, givenMeetings);

  const all = [...own.times, ...own.lessons, ...groups, ...groupMeetings];
  for (const id of handover.chosenIds ?? []) if (!all.some((item) => item.id === id)) throw notFound();
  const effects = [...groupPlans.map((plan) => plan.effect), ...own.plans.map(effectOf)];
  // A group's times are written anew for its new teacher, but no family gives one up.
  const effect = { ...joinEffects(effects), released: [] };
  const planId = digest([
    [planIdOf(effect)],
    all.filter(({ isChosen }) => isChosen).map(({ id, obstacle }) => `${id} ${obstacle}`),
    own.times
      .filter(isToBeGiven)
      .map(({ id, startsAt, lessons, facts }) => JSON.stringify([id, startsAt, lessons.length, facts])),
    [...own.lessons, ...groupMeetings].filter(isToBeGiven).map(({ id, startsAt }) => `${id} ${startsAt.getTime()}`),
    groupPlans.map((plan) => plan.planId),
  ]);
  return { ...own, handover, groups, groupMeetings, effect, planId };
}

/** Plans only the one-to-one part of a handover. `given` are the groups' meetings that go first, if not yet written. */
export async function readAndPlan(
  ctx: Context,
  taker: Taker,
  handover: Handover,
  given: (Span & { id: string })[] = [],
): Promise<OneToOne> {
  const { teacherId, toTeacherId } = handover;
  const pupils = await listPupils(ctx, teacherId);
  const { families, school } = await readFamilies(ctx, pupils, { teacherIds: [teacherId, toTeacherId] });
  const busier = { ...taker, meetings: [...taker.meetings, ...given] };
  return planOneToOne(families.map(asPlanned), withMeetingsGiven(school, given, handover), busier, handover);
}
