// Waiting lists: their acts, and their promise, with none of the planner's code.
import { sql } from 'kysely';
import { expect } from 'vitest';
import type { Slot } from '../../src/contract/api.ts';
import type { Choose } from '../support/lives.ts';
import { answerTo, attempt, HOUR, type Act } from './choices.ts';
import { actAsFamily } from './previewed.ts';
import type { World } from './world.ts';

const TOGGLE = 'PUT /teachingTimeSlots/timeSlot/toggleBooked';

/** In the order in which the test itself saw them join. */
async function entriesOf({ school, families, joined }: World) {
  const rows = await school.db
    .selectFrom('waitlistEntries')
    .innerJoin('enrollments', 'enrollments.id', 'enrollmentId')
    .innerJoin('courses', 'courses.id', 'courseId')
    .selectAll('waitlistEntries')
    .select(['status', 'lessonDuration as duration'])
    .execute();
  return rows
    .map((row) => ({ ...row, family: families.find(({ id }) => id === row.parentId)! }))
    .sort((a, b) => joined.indexOf(a.id) - joined.indexOf(b.id));
}

/** As the parent's own list shows it. */
async function chooseEntry(world: World, choose: Choose, isOffered?: boolean) {
  const { id, family } = choose((await entriesOf(world)).filter(({ offeredUntil }) => !isOffered || offeredUntil));
  return { family, ...(await family.call('GET /waitlist/findAll')).find((entry) => entry.id === id)! };
}

/** Someone who has a time that another waits for gives it up. */
async function freeAwaitedTime(world: World, choose: Choose) {
  const { teacherId, times } = await chooseEntry(world, choose);
  const { dayOfWeek, index } = times[0]!;
  for (const family of world.families) {
    const { timeSlots } = await family.call('GET /teachingTimeSlots/findByTeacherId', { teacherId });
    const { enrollmentId } = timeSlots[dayOfWeek][index]!;
    if (!enrollmentId) continue;
    const input = { id: teacherId, enrollmentId, dayOfWeek, index, booked: false };
    return Boolean((await actAsFamily(world, choose, family, { call: TOGGLE, input })).done);
  }
  return false;
}

export const WAITLIST_ACTS = {
  /** The grid must have foretold whether she can join, and at which position. */
  async joinWaitlist(world, choose) {
    const family = choose(world.families);
    // The first course twice, since its short lessons fit the most times.
    const courseId = choose([world.courses[0]!, ...world.courses]);
    const enrolled = await attempt(family, 'POST /enrollment', { studentId: family.childId, courseId });
    if (!enrolled) return false;
    const enrollmentId = enrolled.data.id;
    const taken: (Slot & { teacherId: string })[] = [];
    for (const teacherId of world.teachers) {
      const { timeSlots } = await family.call('GET /teachingTimeSlots/findByTeacherId', { teacherId, enrollmentId });
      const slots = Object.values(timeSlots).flat();
      taken.push(...slots.filter(({ status }) => status === 'BOOKED').map((slot) => ({ ...slot, teacherId })));
    }
    const withList = taken.filter(({ waitlist }) => waitlist);
    const isAny = withList.length === 0 || choose([false, false, false, false, true]);
    const { teacherId, dayOfWeek, index, waitlist } = choose(isAny ? taken : withList);
    const place = { enrollmentId, teacherId, dayOfWeek, index };
    const { success, data, code } = choose([true, true, false])
      ? await answerTo(family, 'POST /waitlist', place)
      : await answerTo(world.owner, 'POST /console/family/waitlist', { ...place, familyId: family.id });
    if (code === 'TOO_MANY_WAITLISTS') return false;
    expect(success ? data.position : undefined, `The grid foretold ${code ?? 'joining'}`).toBe(waitlist?.position);
    if (success && !world.joined.includes(data.id)) world.joined.push(data.id);
    return success;
  },

  async leaveWaitlist(world, choose) {
    const { id, family } = await chooseEntry(world, choose);
    if (choose([true, false])) await family.call('DELETE /waitlist/deleteById', { id });
    else await world.owner.call('DELETE /console/family/waitlist/deleteById', { id, familyId: family.id });
    return true;
  },

  freeAwaitedTime,

  /** Her list must have foretold any refusal. */
  async takeOffer(world, choose) {
    if ((await entriesOf(world)).every(({ offeredUntil }) => !offeredUntil)) await freeAwaitedTime(world, choose);
    const { family, teacherId, enrollmentId, times, obstacle } = await chooseEntry(world, choose, true);
    const { dayOfWeek, index } = choose(times);
    const input = { id: teacherId, enrollmentId, dayOfWeek, index, booked: true };
    const { done, foretold } = await actAsFamily(world, choose, family, { call: TOGGLE, input });
    expect(foretold, 'Her waiting list foretold the answer').toBe(obstacle?.code);
    return Boolean(done);
  },
} satisfies Record<string, Act>;

/** A free place is held for the first who waits for it, for a day, and she is told. No place has two holders. */
export async function waitlistFaults(world: World) {
  const { db } = world.school;
  const entries = await entriesOf(world);
  if (entries.length === 0) return [];
  const [times, seats, told] = await Promise.all([
    db
      .selectFrom('weeklyTimes')
      .select(['teacherId', 'slot', 'duration'])
      .unionAll(
        db
          .selectFrom('formerTerms as term')
          .innerJoin('weeklyTimes', 'weeklyTimes.id', 'weeklyTimeId')
          .select(['term.teacherId', 'term.slot', 'duration']),
      )
      .execute(),
    db.selectFrom('groupSeats').select('groupId').where('enrollmentId', 'is not', null).execute(),
    db.selectFrom('notices').select(['subjectId', 'happensAt']).where('kind', '=', sql.lit('PLACE_OFFERED')).execute(),
  ]);
  type Time = { teacherId: string | null; slot: number | null; duration: number };
  const slotsOf = ({ teacherId, slot, duration }: Time) =>
    Array.from({ length: Math.ceil(duration / 30) }, (_, step) => `${teacherId} ${(slot! + step) % 336}`);
  const share = (one: Time, other: Time) => slotsOf(one).some((slot) => slotsOf(other).includes(slot));
  /** Were the place hers, would it fit beside its holders and these offers? Each group has two seats. */
  const fits = (entry: (typeof entries)[number], offers: typeof entries) =>
    entry.groupId
      ? [...seats, ...offers].filter(({ groupId }) => groupId === entry.groupId).length < 2
      : ![...times, ...offers.filter(({ groupId }) => !groupId)].some((other) => share(other, entry));

  const faults: string[] = [];
  const offers = entries.filter(({ offeredUntil }) => offeredUntil);
  const isNew = ({ id }: { id: string }) => !world.offered.has(id);
  for (const entry of entries) {
    const { id, offeredUntil, status } = entry;
    if (status === 'FINISHED' || status === 'CANCELED') faults.push(`a closed course waits: ${id}`);
    if (!offeredUntil) {
      const mayComeFirst = offers.filter((offer) => !isNew(offer) || entries.indexOf(offer) < entries.indexOf(entry));
      if (fits(entry, mayComeFirst)) faults.push(`a free place is not held for the first in line: ${id}`);
      continue;
    }
    const others = offers.filter((offer) => offer !== entry);
    if (!fits(entry, others)) faults.push(`a place has two holders: ${id}`);
    const hoursLeft = (offeredUntil.getTime() - world.now.getTime()) / HOUR;
    if (hoursLeft <= 0 || (isNew(entry) && hoursLeft !== 24)) faults.push(`an offer has ${hoursLeft} hours: ${id}`);
    if (!told.some((notice) => notice.subjectId === id && notice.happensAt?.getTime() === offeredUntil.getTime()))
      faults.push(`a family is not told of its offer: ${id}`);
  }
  for (const { id } of offers) world.offered.add(id);
  return faults;
}
