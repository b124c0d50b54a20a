// These mean something only on real PostgreSQL: the embedded database has one connection, so nothing overlaps there.
import { expect, test } from 'vitest';
import { payInSandbox } from '../../src/server/platform/payments/sandbox.ts';
import { pick, start } from '../support/booking.ts';
import type { Answer } from '../support/client.ts';
import { newEmail } from '../support/family.ts';
import { useSchool } from '../support/school.ts';
import { addClass, addGroup, addTeacher, TRIAL, TUESDAY } from '../support/staff.ts';

const school = useSchool();

const times = <Result>(count: number, work: (index: number) => Promise<Result>) =>
  Promise.all(Array.from({ length: count }, (_, index) => work(index)));

function tally(answers: Answer[]) {
  const counts: Record<string, number> = {};
  for (const { code = 'OK' } of answers) counts[code] = (counts[code] ?? 0) + 1;
  return counts;
}

async function rushFor({ courseId, teacherId }: { courseId: string; teacherId: string }, count: number) {
  const rivals = await times(count, async () => {
    const family = await school.signUp();
    return { family, id: await family.enroll(courseId) };
  });
  return tally(await Promise.all(rivals.map(({ family, id }) => family.toggle(id, teacherId, ...TUESDAY))));
}

test('of ten enrollments that book one slot at once, one holds it and nine are told it was just taken', async () => {
  expect(await rushFor(await addClass(school), 10)).toEqual({ OK: 1, SLOT_TAKEN: 9 });
});

test('of six children who join a group of four at once, four are seated, in one group', async () => {
  const group = await addGroup(school, { seats: 4 });
  expect(await rushFor(group, 6)).toEqual({ OK: 4, GROUP_FULL: 2 });
  const seats = await school.db
    .selectFrom('groupSeats')
    .select('seat')
    .where('groupId', '=', group.groupId)
    .orderBy('seat')
    .execute();
  expect(seats.map(({ seat }) => seat)).toEqual([1, 2, 3, 4]);
});

test('a booking and a late cancellation, each sent three times at once, are as if sent once', async () => {
  const family = await school.signUp({ lessons: 4 });
  const lessons = await addClass(school);
  const id = await family.enroll(lessons.courseId);
  expect(tally(await times(3, () => family.toggle(id, lessons.teacherId, ...TUESDAY)))).toEqual({ OK: 3 });
  expect(tally(await times(3, () => family.send('PUT /enrollment/start', { id })))).toEqual({ OK: 3 });
  expect(await family.bookedTimes()).toHaveLength(3);

  await school.travelTo('2027-01-12T18:00:00+08:00');
  const cancellation = { id: (await family.lessons())[0]!.id, cancelReason: 'OTHERS' };
  expect(tally(await times(3, () => family.send('PUT /arrangement/cancel', cancellation)))).toEqual({ OK: 3 });
  expect((await family.me()).totalConsumeLessons).toBe(1);
});

test('five trials started at once stop at three', async () => {
  const family = await school.signUp();
  const ids = await times(5, async () =>
    pick(family, await addClass(school, TRIAL), [TUESDAY], (await family.addChild()).id),
  );
  expect(tally(await Promise.all(ids.map((id) => family.send('PUT /enrollment/start', { id }))))).toEqual({
    OK: 3,
    TOO_MANY_TRIALS: 2,
  });
});

test('one payment, reported by the timer and several Refreshes at once, gives one credit and one reward', async () => {
  const inviter = await school.signUp();
  const family = await school.signUp({ promoteCode: (await inviter.me()).promoteCode });
  const { id } = await family.checkOut({ amount: 100 });
  await payInSandbox(await school.context(), id);
  await Promise.all([school.runJobs(), times(5, () => family.call('GET /recharge/findById', { id }))]);

  expect((await family.me()).balanceLessons).toBe(4);
  expect(
    (await inviter.call('POST /acquiredCoupon/list')).objects.filter(({ couponValue }) => couponValue === 50),
  ).toHaveLength(1);
});

test('one code typed in five tabs works once, and ten guesses at once still count as ten', async () => {
  const codeFor = async (email: string) => (await school.visitor.call('GET /email/sendAuthOtp', { email })).demoCode!;
  const logIn = (email: string, otp: string) => school.visitor.send('POST /parent/auth/email-otp', { email, otp });
  const [honest, guessed] = [newEmail(), newEmail()];
  const code = await codeFor(honest);
  expect(tally(await times(5, () => logIn(honest, code)))).toEqual({ OK: 1, WRONG_LOGIN_CODE: 4 });

  const wrong = (await codeFor(guessed)) === '000000' ? '111111' : '000000';
  expect(tally(await times(10, () => logIn(guessed, wrong)))).toEqual({ WRONG_LOGIN_CODE: 5, TOO_MANY_WRONG_CODES: 5 });
  const email = newEmail();
  expect(tally(await times(5, () => school.visitor.send('GET /email/sendAuthOtp', { email })))).toEqual({
    OK: 1,
    CODE_TOO_SOON: 4,
  });
});

test('families who share two teachers in opposite orders all get through', async () => {
  const { courseId, teacherId } = await addClass(school);
  const teachers = [teacherId, await addTeacher(school, [courseId])];
  const answers = await times(6, async (index) => {
    const family = await school.signUp({ lessons: 8 });
    const id = await start(family, { courseId, teacherId: teachers[index % 2]! }, [['MONDAY', `1${index}:00`]]);
    return family.toggle(id, teachers[(index + 1) % 2]!, 'FRIDAY', `1${index}:00`);
  });
  expect(tally(answers)).toEqual({ OK: 6 });
});
