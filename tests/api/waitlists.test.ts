import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { openGroup } from '../../src/server/flows/timetable/run-group.ts';
import { cancel, finish, pick, slotSeenBy, start } from '../support/booking.ts';
import { logInAs } from '../support/console.ts';
import type { Family } from '../support/family.ts';
import { useSchool } from '../support/school.ts';
import {
  addClass,
  addCourse,
  addGroup,
  addTeacher,
  FRIDAY,
  slotAt,
  TRIAL,
  TUESDAY,
  type Time,
} from '../support/staff.ts';
import { addWaiter, joinWaitlist, placeAt } from '../support/waitlists.ts';

const school = useSchool();
const TOMORROW = '2027-01-07T10:00:00+08:00';
const HALF_PAST: Time = ['TUESDAY', '19:30'];

type Waiter = Awaited<ReturnType<typeof addWaiter>>;
const standing = async ({ entries }: Waiter) =>
  (await entries()).map(({ position, heldUntil }) => heldUntil ?? position);

async function newsOf(family: Family) {
  const { objects } = await family.call('POST /notice/list');
  return objects.filter(({ kind }) => /PLACE_OFFERED|WAIT_ENDED|HOLD_LAPSED/.test(kind)).map(({ text }) => text);
}

describe.each([
  ['a weekly time', () => addClass(school), 'SLOT_TAKEN'],
  ['a seat', () => addGroup(school, { seats: 1 }), 'GROUP_FULL'],
] as const)('%s', (_name, addPlace, refusal) => {
  async function line() {
    const lessons = await addPlace();
    const holder = await school.signUp({ lessons: 4 });
    const id = await start(holder, lessons, [TUESDAY]);
    const [first, second] = [await addWaiter(school, lessons), await addWaiter(school, lessons)];
    const passerBy = await school.signUp();
    const hers = await passerBy.enroll(lessons.courseId);
    return {
      ...{ lessons, holder, id, first, second },
      free: () => holder.call('PUT /enrollment/cancel', { id }),
      grab: async () => (await passerBy.toggle(hers, lessons.teacherId, ...TUESDAY)).code,
      seen: () => slotSeenBy(passerBy, lessons.teacherId, TUESDAY, hers),
    };
  }

  test('that is freed is held for the first in line alone, who is told and takes it', async () => {
    const { lessons, first, second, free, grab, seen } = await line();
    const again = await first.family.call('POST /waitlist', placeAt(first.enrollmentId, lessons.teacherId));
    expect([again.id, await standing(first), await standing(second)]).toEqual([first.id, [1], [2]]);

    await free();
    expect([await standing(first), await standing(second)]).toEqual([[TOMORROW], [2]]);
    expect((await first.family.call('GET /parent/home')).placeHeldUntil).toBe(TOMORROW);
    expect([await newsOf(first.family), await newsOf(second.family)]).toEqual([
      [expect.stringContaining('Stories with Hannah on Tue 19:00. It is held for Lily until Thu 7 Jan, 10:00')],
      [],
    ]);
    expect(await seen()).toMatchObject({ status: 'BOOKED', obstacle: refusal, waitlist: { position: 3 } });
    expect([await grab(), (await second.take()).code]).toEqual([refusal, refusal]);
    expect(await slotSeenBy(first.family, lessons.teacherId, TUESDAY, first.enrollmentId)).toMatchObject({
      status: 'AVAILABLE',
      waitlist: { entryId: first.id, heldUntil: TOMORROW },
    });

    expect([(await first.take()).success, (await first.take()).success]).toEqual([true, true]);
    expect([await standing(first), await standing(second), await newsOf(first.family)]).toEqual([[], [1], []]);
    // Another tab still offers Decline.
    expect((await first.leave()).code).toBe('PLACE_ALREADY_TAKEN');
    expect((await first.family.enrollment(first.enrollmentId)).arranges).toHaveLength(1);

    // She never presses Start, so her pick lapses like any other.
    await school.travelTo(TOMORROW);
    expect(await standing(second)).toEqual(['2027-01-08T10:00:00+08:00']);
    expect(await newsOf(first.family)).toEqual([expect.stringContaining('were released on Thu 7 Jan, 10:00')]);
    expect((await first.leave()).code).toBe('NOT_FOUND');
  });

  test('passes on when it is declined, and opens to all when the last offer lapses', async () => {
    const { first, second, free, grab } = await line();
    await (await logInAs(school, 'OWNER')).call('PUT /console/settings', { offerHoldHours: 1 });
    await free();
    await first.leave();
    expect([await standing(second), await newsOf(first.family)]).toEqual([['2027-01-06T11:00:00+08:00'], []]);
    await (await logInAs(school, 'OWNER')).call('PUT /console/settings', { offerHoldHours: 24 });

    school.setClock('2027-01-06T11:00:00+08:00');
    await second.family.renew();
    expect([(await second.take()).code, await standing(second)]).toEqual([refusal, []]);
    await school.travelTo('2027-01-06T11:00:00+08:00');
    expect(await newsOf(second.family)).toEqual([expect.stringContaining('not taken in time')]);
    expect(await grab()).toBeUndefined();
  });

  test('is kept from a passer-by after a crash that came before the offer, and the tick makes it', async () => {
    const { id, first, grab, seen } = await line();
    await sql`delete from weekly_times where enrollment_id = ${id}`.execute(school.db);
    await sql`delete from group_seats where enrollment_id = ${id}`.execute(school.db);
    expect([await grab(), (await seen()).status, await standing(first)]).toEqual([refusal, 'BOOKED', [1]]);
    await Promise.all([school.runJobs(), school.runJobs()]);
    expect([await standing(first), (await newsOf(first.family)).length]).toEqual([[TOMORROW], 1]);
  });

  test.each(['cancels the course', 'deletes its account', 'is locked'])('passes over a family that %s', async (how) => {
    const { first, second, free } = await line();
    await free();
    if (how === 'cancels the course') await first.family.call('PUT /enrollment/cancel', { id: first.enrollmentId });
    if (how === 'deletes its account') await first.family.call('POST /parent/deleteAccount', { forfeitedLessons: 0 });
    if (how === 'is locked')
      await (await logInAs(school, 'ADVISOR')).call('PUT /console/family/lock', { familyId: first.family.id });
    expect(await standing(second)).toEqual([TOMORROW]);
  });
});

test('a suspended course frees its time when its hold lapses, and a finished one at once', async () => {
  const lessons = await addClass(school, { lessons: 1 });
  const [pausing, finishing] = [await school.signUp({ lessons: 2 }), await school.signUp({ lessons: 2 })];
  const id = await start(pausing, lessons, [TUESDAY]);
  await start(finishing, lessons, [FRIDAY]);
  const [tuesday, friday] = [await addWaiter(school, lessons), await addWaiter(school, lessons, FRIDAY)];

  await pausing.call('PUT /enrollment/suspend', { id });
  await finish(finishing, (await finishing.lessons())[0]);
  expect([await standing(tuesday), await standing(friday)]).toEqual([[1], [TOMORROW]]);
  await school.travelTo('2027-01-20T10:00:00+08:00');
  expect(await standing(tuesday)).toEqual(['2027-01-21T10:00:00+08:00']);
});

test('a running course that takes its offer has lessons from next week, and no lesson moves there meanwhile', async () => {
  const lessons = await addClass(school);
  const [holder, family] = [await school.signUp(), await school.signUp({ lessons: 10 })];
  const held = await pick(holder, lessons, [TUESDAY]);
  await start(family, lessons, [FRIDAY]);
  const waiter = await joinWaitlist(family, lessons);
  await holder.toggle(held, lessons.teacherId, ...TUESDAY, false);

  const [lesson] = await family.lessons();
  await cancel(family, lesson);
  const open = await family.call('GET /arrangement/findOpenTimes', { id: lesson!.id });
  expect(open.filter((time) => time.startsWith('2027-01-12T19'))).toEqual(['2027-01-12T19:30:00+08:00']);
  await waiter.take();
  expect(await family.bookedTimes()).toContain('2027-01-12T19:00');
});

test('giving up a pick asks first only if another child waits for it', async () => {
  const lessons = await addClass(school);
  const holder = await school.signUp();
  const place = placeAt(await pick(holder, lessons, [TUESDAY]), lessons.teacherId);
  const preview = () =>
    holder.call('POST /teachingTimeSlots/timeSlot/toggleBooked/preview', { ...place, id: lessons.teacherId });
  expect((await preview()).needsConfirmation).toBe(false);
  await addWaiter(school, lessons);
  expect(await preview()).toMatchObject({ needsConfirmation: true, othersWait: true });
});

test('a longer lesson is offered only when all its slots are free, and then holds them all', async () => {
  const [short, long] = [await addCourse(school), await addCourse(school, { lessonDuration: 50 })];
  const teacherId = await addTeacher(school, [short, long]);
  const holder = await school.signUp();
  const id = await pick(holder, { courseId: short, teacherId }, [TUESDAY, HALF_PAST]);
  const first = await addWaiter(school, { courseId: long, teacherId });
  const second = await addWaiter(school, { courseId: short, teacherId }, HALF_PAST);
  expect(await standing(second)).toEqual([2]);

  await holder.toggle(id, teacherId, ...HALF_PAST, false);
  expect([await standing(first), await standing(second)]).toEqual([[2], [TOMORROW]]);
  await holder.toggle(id, teacherId, ...TUESDAY, false);
  await second.leave();
  expect(await standing(first)).toEqual([TOMORROW]);
  expect((await holder.toggle(id, teacherId, ...HALF_PAST)).code).toBe('SLOT_TAKEN');
  expect((await first.family.toggle(first.enrollmentId, teacherId, ...HALF_PAST)).code).toBe('SLOT_TAKEN');
  expect((await first.take()).success).toBe(true);
});

test('a child who has taken that hour elsewhere is told what to give up, and can then take her offer', async () => {
  const lessons = await addClass(school);
  const [holder, other] = [await school.signUp(), await addTeacher(school, [lessons.courseId])];
  const id = await pick(holder, lessons, [TUESDAY]);
  const waiter = await addWaiter(school, lessons);
  await waiter.family.toggle(waiter.enrollmentId, other, ...TUESDAY);
  await holder.call('PUT /enrollment/cancel', { id });

  expect(await waiter.entries()).toMatchObject([{ heldUntil: TOMORROW, obstacle: { code: 'SLOT_OVERLAPS' } }]);
  expect((await waiter.take()).code).toBe('SLOT_OVERLAPS');
  await waiter.family.toggle(waiter.enrollmentId, other, ...TUESDAY, false);
  expect([(await waiter.entries())[0]!.obstacle, (await waiter.take()).success]).toEqual([null, true]);
});

test('a time that the teacher has closed keeps its list while it is taken, and ends it once it is freed', async () => {
  const lessons = await addClass(school);
  const holder = await school.signUp();
  const id = await pick(holder, lessons, [TUESDAY]);
  const waiters = [await addWaiter(school, lessons), await addWaiter(school, lessons)];
  const timeSlots = { TUESDAY: [{ index: 38, status: 'FREE' as const }] };
  await (
    await logInAs(school, 'OWNER')
  ).call('PUT /teachingTimeSlots/updateInfo', { id: lessons.teacherId, timeSlots });
  expect(await waiters[0]!.entries()).toMatchObject([{ obstacle: { code: 'SLOT_NOT_OFFERED' } }]);

  await holder.call('PUT /enrollment/cancel', { id });
  for (const waiter of waiters)
    expect([await standing(waiter), await newsOf(waiter.family)]).toEqual([
      [],
      ['Lily is no longer waiting for Stories on Tue 19:00. The teacher no longer offers this time.'],
    ]);
});

test("an offer and its list keep their hour when the teacher's zone changes, and no group can open on it", async () => {
  const [courseId, club] = [await addCourse(school), await addCourse(school, { type: 'GROUP' })];
  const lessons = { courseId, teacherId: await addTeacher(school, [courseId, club]) };
  const { teacherId } = lessons;
  const [holder, owner] = [await school.signUp(), await logInAs(school, 'OWNER')];
  const id = await pick(holder, lessons, [TUESDAY]);
  const waiter = await addWaiter(school, lessons);
  await holder.call('PUT /enrollment/cancel', { id });
  const group = { courseId: club, teacherId, seats: 2, firstDate: '2027-01-11', requestId: randomUUID() };
  const times = [{ dayOfWeek: 'TUESDAY', index: 38 } as const];
  expect(await owner.refusal('POST /console/group', { ...group, times })).toBe('GROUP_TIME_CLASH');

  await owner.call('PUT /console/teacher', { teacherId, zoneId: 'Asia/Tokyo' });
  expect(await waiter.entries()).toMatchObject([{ times: [{ index: 40, startTime: '2027-01-12T19:00:00+08:00' }] }]);
  expect((await waiter.family.toggle(waiter.enrollmentId, teacherId, 'TUESDAY', '20:00')).success).toBe(true);
});

test('a bigger group offers its new seats, cannot shrink under them, and ends its list when it closes', async () => {
  const group = await addGroup(school, { seats: 1 });
  const { groupId } = group;
  const [holder, owner] = [await school.signUp(), await logInAs(school, 'OWNER')];
  const id = await pick(holder, group, [TUESDAY]);
  const waiters = [await addWaiter(school, group), await addWaiter(school, group), await addWaiter(school, group)];
  await owner.call('PUT /console/group/seats', { groupId, seats: 3 });
  expect(await Promise.all(waiters.map(standing))).toEqual([[TOMORROW], [TOMORROW], [3]]);
  expect(await owner.refusal('PUT /console/group/seats', { groupId, seats: 2 })).toBe('SEATS_TAKEN');

  await holder.call('PUT /enrollment/cancel', { id });
  await owner.call('PUT /console/group/close', { groupId });
  for (const { family } of waiters) expect(await newsOf(family)).toEqual([expect.stringContaining('no more lessons')]);
});

test('a child waits for another group in her own, and staff move her into the held seat, which frees hers', async () => {
  const wanted = await addGroup(school, { seats: 1 });
  const { courseId, teacherId, groupId } = wanted;
  await openGroup(await school.context(), {
    courseId,
    teacherId,
    seats: 1,
    firstDate: '2027-01-11',
    slots: [slotAt(FRIDAY)],
  });
  const [holder, family, advisor] = [await school.signUp(), await school.signUp(), await logInAs(school, 'ADVISOR')];
  const id = await pick(holder, wanted, [TUESDAY]);
  await pick(family, wanted, [FRIDAY]);
  const [mover, next] = [await joinWaitlist(family, wanted), await addWaiter(school, wanted, FRIDAY)];
  await holder.call('PUT /enrollment/cancel', { id });
  expect(await mover.entries()).toMatchObject([{ heldUntil: TOMORROW, obstacle: { code: 'ALREADY_IN_GROUP' } }]);

  const move = { familyId: family.id, enrollmentId: mover.enrollmentId, groupId, requestId: randomUUID() };
  await advisor.call('POST /console/family/group/move', move);
  expect([await standing(mover), await standing(next)]).toEqual([[], [TOMORROW]]);
});

test("a group's list follows it to a new time, its old time goes to whoever waits for that, and is then kept", async () => {
  const [courseId, club] = [await addCourse(school), await addCourse(school, { type: 'GROUP', lessons: 6 })];
  const teacherId = await addTeacher(school, [courseId, club]);
  const terms = { courseId: club, teacherId, seats: 1, firstDate: '2027-01-11' };
  const groupId = await openGroup(await school.context(), { ...terms, slots: [slotAt(TUESDAY)] });
  await pick(await school.signUp(), terms, [TUESDAY]);
  const [forSeat, forTime] = [await addWaiter(school, terms), await addWaiter(school, { courseId, teacherId })];
  const advisor = await logInAs(school, 'ADVISOR');
  const moveTo = (dayOfWeek: Time[0]) =>
    advisor.send('POST /console/group/change', {
      ...{ groupId, firstDate: '2027-01-11', requestId: randomUUID() },
      times: [{ dayOfWeek, index: 38 }],
    });

  await moveTo('FRIDAY');
  expect(await forSeat.entries()).toMatchObject([{ position: 1, times: [{ dayOfWeek: 'FRIDAY' }] }]);
  expect([await standing(forTime), (await moveTo('TUESDAY')).code]).toEqual([[TOMORROW], 'GROUP_TIME_CLASH']);
});

test("a group's list ends once no lesson is left to join", async () => {
  const group = await addGroup(school, { seats: 1, lessons: 1 });
  await start(await school.signUp({ lessons: 2 }), group, [TUESDAY]);
  const waiter = await addWaiter(school, group);
  await school.travelTo('2027-01-11T10:00:00+08:00');
  expect([await standing(waiter), await newsOf(waiter.family)]).toEqual([[], [expect.stringContaining('no more')]]);
});

test('nobody waits for a free place, for her own, with a trial, or on too many lists', async () => {
  const [courseId, trial] = [await addCourse(school), await addCourse(school, TRIAL)];
  const teacherId = await addTeacher(school, [courseId, trial]);
  const hours = [10, 11, 12, 13, 14, 15, 16].map((hour): Time => ['MONDAY', `${hour}:00`]);
  const [holder, family] = [await school.signUp(), await school.signUp()];
  const hers = await pick(holder, { courseId, teacherId }, hours);
  const brothers = await pick(holder, { courseId, teacherId }, [TUESDAY], (await holder.addChild()).id);
  const id = await family.enroll(courseId);
  for (const time of hours) await family.call('POST /waitlist', placeAt(id, teacherId, time));

  expect([
    await family.refusal('POST /waitlist', placeAt(id, teacherId, FRIDAY)),
    await holder.refusal('POST /waitlist', placeAt(brothers, teacherId)),
    await holder.refusal('POST /waitlist', placeAt(hers, teacherId)),
    await family.refusal('POST /waitlist', placeAt(await family.enroll(trial), teacherId)),
    await family.refusal('POST /waitlist', placeAt(id, teacherId)),
  ]).toEqual(['PLACE_IS_FREE', 'PLACE_IS_YOURS', 'PLACE_IS_YOURS', 'TRIAL_CANNOT_WAIT', 'TOO_MANY_WAITLISTS']);
});

test('staff see each line, add a family, and remove one, which is told', async () => {
  const lessons = await addClass(school);
  const { teacherId } = lessons;
  await pick(await school.signUp(), lessons, [TUESDAY]);
  const first = await addWaiter(school, lessons);
  const [family, advisor] = [await school.signUp(), await logInAs(school, 'ADVISOR')];
  const place = placeAt(await family.enroll(lessons.courseId), teacherId);
  await advisor.call('POST /console/family/waitlist', { ...place, familyId: family.id });
  const entries = [first.family, family].map(({ id }, at) => ({ familyId: id, position: at + 1 }));
  expect(await advisor.call('GET /console/waitlists', { teacherId })).toMatchObject([
    { times: [{ dayOfWeek: 'TUESDAY', index: 38 }], groupId: null, entries },
  ]);

  await advisor.call('DELETE /console/family/waitlist/deleteById', { id: first.id, familyId: first.family.id });
  expect(await newsOf(first.family)).toEqual([expect.stringContaining('The school has taken your name off')]);
  expect(await advisor.call('GET /console/waitlists', { familyId: family.id })).toMatchObject([
    { entries: [{ position: 1 }] },
  ]);
});
