import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { addLink } from '../../src/server/modules/accounts/wechat-links.ts';
import { debitCredit } from '../../src/server/modules/credits/ledger.ts';
import { notify } from '../../src/server/modules/notices/notify.ts';
import { storeReach } from '../../src/server/modules/notices/wechat-followers.ts';
import { sendInSandbox } from '../../src/server/modules/notices/wechat-sandbox.ts';
import { replaceSkills } from '../../src/server/modules/reports/skills.ts';
import { USUAL_SKILLS } from '../../src/server/modules/reports/usual-skills.ts';
import { finish, pick, start } from '../support/booking.ts';
import { leaveTracesInRoom } from '../support/classroom.ts';
import { logInAs } from '../support/console.ts';
import { pairDevice } from '../support/devices.ts';
import type { Family } from '../support/family.ts';
import { addHandedIn } from '../support/homework.ts';
import { fileForm, photo } from '../support/photos.ts';
import { addByHand, askRefund } from '../support/refunds.ts';
import { useSchool } from '../support/school.ts';
import { addClass, TRIAL } from '../support/staff.ts';
import { meetingOf, taught } from '../support/teaching.ts';
import { joinWaitlist } from '../support/waitlists.ts';

const school = useSchool();

const refusalOfDeleting = (family: Family, forfeitedLessons = 0) =>
  family.refusal('POST /parent/deleteAccount', { forfeitedLessons });

/** The tables that hold this text in any column. */
async function tablesHolding(text: string) {
  const tables = await sql<{ name: string }>`
    select tablename as name from pg_tables where schemaname = current_schema()`.execute(school.db);
  const holding = [];
  for (const { name } of tables.rows) {
    const found = await sql`select from ${sql.raw(name)} t where t::text ilike ${`%${text}%`} limit 1`.execute(
      school.db,
    );
    if (found.rows.length > 0) holding.push(name);
  }
  return holding.sort();
}

/**
 * Everything personal of hers has "Quillon" in it, which is too long to turn up in a hash by chance. She is left with a
 * gift of two lessons, both booked.
 */
async function liveAFullLife(email: string, mobile: string) {
  const inviter = await school.signUp();
  const { promoteCode } = await inviter.me();
  const family = await school.signUp({ email, promoteCode, child: false });
  const [owner, ctx] = [await logInAs(school, 'OWNER'), await school.context()];
  await family.call('PUT /parent/updateInfo', { nickname: 'Quillon mum', name: 'Quillon Wang' });
  const number = { countryCode: '86', mobile };
  const { demoCode } = await family.call('GET /sms/sendUpdateMobileOtp', number);
  await family.call('PUT /parent/updateMobile', { ...number, otp: demoCode! });
  await family.call('GET /email/sendUpdateEmailOtp', { email: `next-${email}` });
  await school.db
    .insertInto('notices')
    .values({ kind: 'ACCOUNT', cause: family.id, address: email, createdAt: ctx.now, delivery: 'FAILED' })
    .execute();

  const avatar = (await family.send('POST /student/uploadAvatar', fileForm(await photo().png().toBuffer()))).data.url;
  family.childId = (await family.addChild({ nickname: 'Quillonie', name: 'Quillon Junior', avatar })).id;
  await family.call('PUT /parent/complete');
  await family.call('PUT /parent/generatePoster');
  await pairDevice(family, 'Quillon tablet');
  await family.send('POST /device/pair', { pairingCode: '00000000' });
  await family.buy(3);
  await addByHand(school, family, { giftCredit: 200, remark: 'For Quillon' });
  await debitCredit(ctx, { parentId: family.id, amount: 100, cause: `test:${family.id}`, remark: 'Quillon asked' });
  await start(family, await addClass(school), [['TUESDAY', '19:00']]);
  const [lesson] = await family.lessons();
  await replaceSkills(ctx, lesson!.courseId, USUAL_SKILLS.ENGLISH);
  await finish(family, lesson);
  await school.db
    .insertInto('recommendedCourses')
    .values({ arrangementId: lesson!.id, courseId: lesson!.courseId })
    .execute();
  await school.db
    .updateTable('arrangements')
    .set({
      remark: 'Quillonie read well',
      recordings: ['https://video.example/quillon'],
      rank: 5,
      feedback: 'Quillon liked it',
    })
    .where('id', '=', lesson!.id)
    .execute();
  await leaveTracesInRoom(school, family, lesson!.id, 'Quillon was here');
  await addHandedIn(school, family, lesson!.id, 'Draw Quillonie');
  await owner.call('PUT /console/homework/answer', { arrangementId: lesson!.id, answer: 'Lovely, Quillonie' });
  await owner.call('POST /console/pupil/note', {
    studentId: family.childId,
    text: 'Quillonie is shy',
    requestId: family.id,
  });
  const familyId = family.id;
  await owner.call('POST /console/family/note', { familyId, text: 'Quillon will call', requestId: `note-${familyId}` });
  await owner.call('PUT /console/family/followUp', { familyId, advisorId: owner.id, followUpDate: '2027-01-06' });
  await owner.call('POST /console/announcement', {
    ...({ kind: 'PROMOTION', audience: { to: 'EVERYONE' } } as const),
    ...{ title: { en: 'Sale' }, body: { en: 'Today' }, requestId: family.id },
  });
  const taken = await addClass(school);
  await pick(inviter, taken, [['FRIDAY', '19:00']]);
  await joinWaitlist(family, taken, ['FRIDAY', '19:00']);
  await family.call('POST /leave', { firstDate: '2027-03-01', lastDate: '2027-03-07' });
  await family.call('POST /feedback', { name: 'Quillon', phone: '5550100', message: 'From Quillon' });
  await school.visitor.call('POST /feedback', { name: 'Quillon', phone: `+86 ${mobile}`, message: 'Quillon again' });
  await notify(ctx, { parentId: family.id, kind: 'LOW_CREDIT', cause: family.id, address: 'quillon-work@example.com' });
  await school.db.insertInto('mutedTopics').values({ parentId: family.id, topic: 'RECEIPT' }).execute();
  const follower = { parentId: family.id, openid: `quillon-${family.id}`, reach: 'FOLLOWING' } as const;
  await addLink(ctx, family.id, follower.openid);
  await storeReach(ctx, follower);
  const lines = [{ name: 'thing1', label: '', value: 'Quillonie' }];
  await sendInSandbox(ctx, follower, { id: family.id, purpose: 'REMINDER', templateId: '', lines, link: '/' });
  await school.db.insertInto('calendarFeeds').values({ parentId: family.id, secret: family.id }).execute();

  await owner.call('PUT /console/refund/decline', { refundId: (await askRefund(family)).id, reason: 'Dear Quillon' });
  const { id: refundId, parts } = await askRefund(family);
  await owner.call('PUT /console/refund/approve', { refundId });
  await school.db.updateTable('refundParts').set({ status: 'FAILED' }).where('refundId', '=', refundId).execute();
  await owner.call('PUT /console/refund/recordPaid', { partId: parts[0]!.id, note: "To Quillon's bank" });
  return family;
}

test('deleting erases every trace of the family, keeps the books, and gives no second scholarship', async () => {
  const [email, mobile] = ['quillon@example.com', '13912345670'];
  const family = await liveAFullLife(email, mobile);
  const bystander = await school.signUp({ lessons: 2 });
  const [before, { promoteCode }] = [await bystander.call('GET /parent/data'), await family.me()];
  expect((await tablesHolding('quillon')).length).toBeGreaterThan(10);
  expect(await family.call('GET /parent/dataStanding')).toEqual({
    ...{ obstacles: [], forfeitedLessons: 1, unpricedLessons: 0 },
    consentedDateTime: '2027-01-06T10:00:00+08:00',
  });

  expect(await refusalOfDeleting(family, 0.5)).toBe('DELETE_BALANCE_CHANGED');
  expect(await refusalOfDeleting(family, 1)).toBeUndefined();

  for (const text of ['quillon', mobile, promoteCode]) expect(await tablesHolding(text), text).toEqual([]);
  // A new table that names a parent must be erased too, or be added here as part of the books.
  expect(await tablesHolding(family.id)).toEqual([
    ...['acquired_coupons', 'arrangements', 'audit_entries', 'credit_accounts', 'credit_entries', 'enrollments'],
    ...['money_entries', 'parents', 'recharges', 'recommendations', 'refunds', 'students'],
  ]);
  const hers = (table: string) =>
    sql`select * from ${sql.table(table)} where parent_id = ${family.id}`.execute(school.db).then(({ rows }) => rows);
  expect(await hers('creditAccounts')).toMatchObject([{ recharged: 300, consumed: 300, held: 0, frozen: 0 }]);
  for (const table of ['skillRatings', 'recommendedCourses'] as const)
    expect(await school.db.selectFrom(table).selectAll().execute(), table).toEqual([]);
  expect(await hers('enrollments')).toMatchObject([{ status: 'CANCELED' }, { status: 'CANCELED' }]);
  expect(await hers('students')).toMatchObject([{ birthday: null, gender: 'UNKNOWN' }]);
  expect(await family.refusal('GET /parent/findById')).toBe('UNAUTHENTICATED');
  await expect(family.renew()).rejects.toThrow('UNAUTHENTICATED');
  expect(await bystander.call('GET /parent/data')).toEqual(before);

  const afresh = await school.signUp({ email });
  expect(afresh.id).not.toBe(family.id);
  expect((await afresh.call('POST /acquiredCoupon/list')).total).toBe(0);
});

test('the download holds all of her records, and nothing secret', async () => {
  const family = await liveAFullLife('quillon2@example.com', '13912345671');
  const { records } = await family.call('GET /parent/data');
  expect(Object.keys(records).filter((name) => records[name]!.length === 0)).toEqual([]);
  expect(records).toMatchObject({
    parent: [{ email: family.email, mobile: '+8613912345671', consentedAt: '2027-01-06T10:00:00+08:00' }],
    children: [{ name: 'Quillon Junior', birthday: '2018-09-24' }],
    skills: [{ skill: 'Listening', level: 2, wording: 'With a little help' }, {}, {}],
    weeklyTimes: [{ teacher: 'Hannah', time: 'Tuesday 19:00' }],
    recharges: [{ paid: 75, paidLessons: 3 }, { remark: 'For Quillon' }],
  });
  expect(records.lessons![0]).toMatchObject({
    teacherComment: 'Quillonie read well',
    review: 'Quillon liked it',
    cost: 1,
  });
  expect(records.pictures![0]!.data).toMatch(/^data:image\/\w+;base64,[\w+/]+=*$/);
  expect(records.homework).toMatchObject([{ text: 'Draw Quillonie', answer: 'Lovely, Quillonie' }]);
  expect(records.homeworkFiles![0]!.data).toMatch(/^data:image\/jpeg;base64,[\w+/]+=*$/);
  // Base64 can spell anything.
  expect(JSON.stringify(records).replace(/;base64,[\w+/]+/g, '')).not.toMatch(/secret|hash|token/i);
});

test('deleting is refused, with the cause, while money or a near lesson is at stake', async () => {
  const family = await school.signUp();
  const { id: rechargeId } = await family.checkOut({ amount: 50 });
  expect(await refusalOfDeleting(family)).toBe('DELETE_PAYMENT_OPEN');
  await family.call('POST /demo/pay', { rechargeId });
  expect(await refusalOfDeleting(family, 2)).toBe('DELETE_CREDIT_REFUNDABLE');
  const { id } = await askRefund(family);
  expect(await refusalOfDeleting(family, 2)).toBe('DELETE_REFUND_OPEN');
  await family.call('PUT /refund/withdraw', { id });

  await start(family, await addClass(school, { credits: 200 }), [['TUESDAY', '19:00']]);
  await school.travelTo('2027-01-12T19:10:00+08:00');
  expect(await refusalOfDeleting(family, 2)).toBe('DELETE_LESSON_NEAR');
  await family.call('PUT /arrangement/cancel', { id: (await family.lessons())[0]!.id, cancelReason: 'ABSENT_TEACHER' });
  expect((await family.call('GET /parent/dataStanding')).obstacles).toEqual([
    { code: 'DELETE_CHARGE_DISPUTED', message: expect.stringContaining('reviewing') },
  ]);
  expect((await family.me()).email).toBe(family.email);
});

test('a family that staff added or imported leaves no trace either', async () => {
  const owner = await logInAs(school, 'OWNER');
  const details = { name: 'Qwv Li', nickname: 'Qwv', phone: null, locale: 'en', zoneId: 'Asia/Shanghai' } as const;
  const added = await owner.call('POST /console/family', { ...details, email: 'qwv-old@example.com' });
  await owner.call('PUT /console/family', { ...details, familyId: added.id, email: 'qwv@example.com' });
  const family = await school.signUp({ email: 'qwv@example.com' });
  await school.db.insertInto('importedChildren').values({ mark: 'qwv', studentId: family.childId }).execute();
  const gift = { familyId: family.id, requestId: family.id, lessons: 1, reason: 'For Qwv' };
  await owner.call('POST /console/family/adjustment', gift);

  expect(await refusalOfDeleting(family, 1)).toBeUndefined();
  expect(await tablesHolding('qwv')).toEqual([]);
  expect(await owner.refusal('POST /console/family/adjustment', gift)).toBe('FAMILY_DELETED');
});

test('nothing can be written about the lessons of a deleted family', async () => {
  const family = await school.signUp();
  await start(family, await addClass(school, TRIAL), [['TUESDAY', '19:00']]);
  const [lesson] = await family.lessons();
  await finish(family, lesson);
  await family.call('POST /parent/deleteAccount', { forfeitedLessons: 0 });

  const advisor = await logInAs(school, 'ADVISOR');
  school.setClock('2027-01-13T10:00:00+08:00');
  const comment = taught(lesson, 'Zelda reads well');
  expect(await advisor.refusal('PUT /console/lesson/correct', comment)).toBe('FAMILY_DELETED');
  const record = { meetingId: await meetingOf(school, lesson), lessons: [comment] };
  expect(await advisor.refusal('PUT /console/meeting/record', record)).toBe('FAMILY_DELETED');
  expect(await tablesHolding('Zelda')).toEqual([]);
});
