// These mean something only on real PostgreSQL: the embedded database has one connection, so nothing overlaps there.
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { payInSandbox } from '../../src/server/platform/payments/sandbox.ts';
import { pick, start } from '../support/booking.ts';
import type { Answer } from '../support/client.ts';
import { newEmail } from '../support/family.ts';
import { useSchool } from '../support/school.ts';
import { addCard, addClass, addGroup, addTeacher, TRIAL, type Time } from '../support/staff.ts';

const school = useSchool();
const TUESDAY: Time = ['TUESDAY', '19:00'];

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

test('control: without its constraint, all ten get the slot', async () => {
  const lessons = await addClass(school);
  await sql`alter table slot_holds drop constraint slot_holds_one_holder`.execute(school.db);
  try {
    expect(await rushFor(lessons, 10)).toEqual({ OK: 10 });
  } finally {
    await school.db.deleteFrom('weeklyTimes').where('teacherId', '=', lessons.teacherId).execute();
    await sql`alter table slot_holds add constraint slot_holds_one_holder primary key (teacher_id, slot)`.execute(
      school.db,
    );
  }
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

test('a cancellation against a finish leaves one outcome', async () => {
  const family = await school.signUp({ lessons: 3 });
  await start(family, await addClass(school, { lessons: 3 }), [TUESDAY]);
  for (const { id } of await family.lessons()) {
    const answers = await Promise.all([
      family.send('PUT /arrangement/cancel', { id, cancelReason: 'OTHERS' }),
      family.send('POST /demo/finish', { arrangementId: id }),
    ]);
    expect(tally(answers)).toEqual({ OK: 1, NOT_BOOKED: 1 });
  }
});

test("two children who start at once cannot both spend the family's last credit", async () => {
  const family = await school.signUp({ lessons: 2 });
  const ids = await times(2, async () =>
    pick(family, await addClass(school, { credits: 200 }), [TUESDAY], (await family.addChild()).id),
  );
  expect(tally(await Promise.all(ids.map((id) => family.send('PUT /enrollment/start', { id }))))).toEqual({
    OK: 1,
    INSUFFICIENT_BALANCE: 1,
  });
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

test('of checkouts opened with one coupon in several tabs, at most one can be paid', async () => {
  const family = await school.signUp();
  const rechargeCardId = await addCard(school);
  const [coupon] = await family.call('GET /acquiredCoupon/findEnabled', { rechargeCardId });
  const order = { parentEmail: family.email, rechargeCardId, acquiredCouponId: coupon!.id };
  const opened = (await times(4, () => family.send('POST /recharge/checkout/user', order))).filter(
    ({ success }) => success,
  );

  const payments = await Promise.all(opened.map(({ data }) => family.send('POST /demo/pay', { rechargeId: data.id })));
  expect(tally(payments).OK).toBe(1);
  expect((await family.me()).balanceLessons).toBe(8);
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
