// The promise of a preview: it writes nothing, and acting on it does exactly what it said or nothing at all.
import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import type { Input, Output, Preview } from '../../src/contract/api.ts';
import { PREVIEWS, type PreviewedCall } from '../../src/contract/previews.ts';
import { NO_EFFECT } from '../../src/server/planner/effect.ts';
import { planIdOf } from '../../src/server/planner/plan-id.ts';
import type { Client } from '../support/client.ts';
import type { Family } from '../support/family.ts';
import type { Choose } from '../support/lives.ts';
import { answerTo } from './choices.ts';
import { cancelledBetween, effectsBetween, effectsOf, readTimetable, withoutFollowers } from './effects.ts';
import type { World } from './world.ts';
import { writeMarksOf } from './write-marks.ts';

interface Request<C extends PreviewedCall> {
  client: Client;
  call: C;
  input: Input<C>;
  /** The family concerned. Time off concerns them all. */
  parentId?: string;
  /** More input, which a screen takes from the preview. Undefined if the screen would offer nothing to confirm. */
  confirm?: (preview: Output<(typeof PREVIEWS)[C]>) => object | undefined;
  /** The refusal that comes before PLAN_CHANGED, when what was confirmed is no longer so. */
  whyStale?: (fresh: Output<(typeof PREVIEWS)[C]>) => string;
  /** A closure's `planId` covers only the lessons that are cancelled for good. */
  isClosure?: boolean;
  /** Its weekly times go to another teacher, and so are not released. */
  isHandover?: boolean;
  /** It is sent twice at once, as by a double tap. */
  isDoubled?: boolean;
  /** Runs after whatever came between the preview and the act. */
  beforeAct?: () => Promise<unknown>;
}

/** Staff make a parent's calls under another path. */
export const byAnybody = (call: string) => call.replace('/console/family/', '/');

/** A parent's call, which staff sometimes make for her if the console has it. */
export function actAsFamily<C extends PreviewedCall>(
  world: World,
  choose: Choose,
  family: Family,
  request: Omit<Request<C>, 'client' | 'parentId'>,
) {
  const call = request.call.replace(' ', ' /console/family') as C;
  const byStaff = { client: world.owner, call, input: { ...request.input, familyId: family.id } };
  const isByStaff = call in PREVIEWS && choose([false, false, true]);
  return previewAndAct(world, choose, { ...request, client: family, parentId: family.id, ...(isByStaff && byStaff) });
}

/** `foretold` is the preview's refusal. `done` is set if the school accepted the act. */
export async function previewAndAct<C extends PreviewedCall>(world: World, choose: Choose, request: Request<C>) {
  const { client, call, input, parentId } = request;
  const shown = await preview(world, request);
  expect(shown.code).not.toBe('NOT_FOUND');
  const confirmation = shown.success && request.confirm ? request.confirm(shown.data) : {};
  if (!confirmation) return {};

  // A fresh preview tells whether the one shown still holds.
  const isInterrupted = shown.success && choose([false, false, false, true]) && (await world.interrupt(choose));
  const fresh = isInterrupted ? await preview(world, request) : shown;
  const planId = shown.success ? shown.data.planId : undefined;

  await request.beforeAct?.();
  const before = await readTimetable(world, parentId);
  const answers = await Promise.all(
    Array.from({ length: request.isDoubled ? 2 : 1 }, () =>
      answerTo(client, call, { ...input, ...confirmation, planId }),
    ),
  );
  const answer = answers.find(({ success }) => success) ?? answers[0]!;
  const isStale = fresh.success && request.whyStale && !isDeepStrictEqual(request.confirm?.(fresh.data), confirmation);
  // What came between may have done the act's work. It then succeeds whatever the id, and must change nothing.
  const isDoneAlready = answer.success && fresh.success && fresh.data.planId === planIdOf(NO_EFFECT);
  const changed = fresh.success && fresh.data.planId !== planId && !isDoneAlready ? 'PLAN_CHANGED' : fresh.code;
  const expected = isStale ? request.whyStale!(fresh.data) : changed;
  expect(answer.code, `${call} answers as its preview foretold`).toBe(expected);
  world.tally.count(byAnybody(call), answer.success);
  if (!answer.success) world.tally.count(expected === 'PLAN_CHANGED' ? 'a stale preview' : 'a refused preview');
  if (!answer.success) {
    expect(await writeMarksOf(world), `${call} is refused, and changes nothing`).toEqual(fresh.marks);
    return { foretold: shown.code };
  }

  const after = await readTimetable(world, parentId);
  let promised = effectsOf((isDoneAlready ? fresh : shown).data, before, world.now);
  if (request.isClosure) promised = { ...effectsOf(fresh.data, before, world.now), cancelled: promised.cancelled };
  const effects = effectsBetween(before, withoutFollowers(before, after, promised), promised, world.now);
  if (request.isHandover) {
    const holders = ({ times }: typeof before) => times.map(({ enrollmentId }) => enrollmentId).sort();
    expect(holders(after), `${call} leaves each family its times`).toEqual(holders(before));
    effects.released = [];
  }
  expect(effects, `${call} does what its preview said`).toEqual(promised);
  return { done: { data: answer.data, preview: fresh.data, cancelled: cancelledBetween(before, after) } };
}

async function preview<C extends PreviewedCall>(world: World, { client, call, input }: Request<C>) {
  const marks = await writeMarksOf(world);
  const answer = await answerTo(client, PREVIEWS[call], input as never);
  expect(await writeMarksOf(world), `${PREVIEWS[call]} writes nothing`).toEqual(marks);
  return { ...(answer as typeof answer & { data: Preview }), marks };
}
