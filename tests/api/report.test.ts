import { randomUUID } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { pay } from '../../src/server/demo/acts.ts';
import { startSession } from '../../src/server/modules/accounts/sessions.ts';
import { reportAsCsv } from '../../src/server/views/console/report-csv.ts';
import { cancel, finish, start } from '../support/booking.ts';
import { Client } from '../support/client.ts';
import { logInAs } from '../support/console.ts';
import { askRefund } from '../support/refunds.ts';
import { useSchool } from '../support/school.ts';
import { addClass, addGroup } from '../support/staff.ts';

// The report covers the whole school, so each test has a year of its own.
const school = useSchool();

async function reportOf(year?: string) {
  return (await logInAs(school, 'ADVISOR')).call('GET /console/report', { year });
}

async function receive(parentId: string, at: string, sale: Partial<Parameters<typeof pay>[1]>) {
  school.setClock(at);
  const usual = {
    type: 'STAFF',
    method: 'CASH',
    currency: 'USD',
    paid: 10_010,
    paidCredit: 400,
    giftCredit: 0,
  } as const;
  const id = randomUUID();
  await pay(await school.context(), { ...usual, id, parentId, ...sale });
  return id;
}

test('an empty school has a report of this month', async () => {
  expect(await reportOf()).toEqual({
    zoneName: 'Shanghai',
    years: [2027],
    months: ['2027-01'],
    money: [],
    taught: [],
    owed: [0],
  });
  expect(await reportOf('2099')).toMatchObject({ months: [], owed: [] });
});

test('a finished meeting counts once for its teacher, and what it cost is no longer owed', async () => {
  const [first, second] = [await school.signUp({ lessons: 10 }), await school.signUp({ lessons: 10 })];
  const group = await addGroup(school);
  const single = await addClass(school, {}, { nickname: 'Ann', rate: 150 });
  for (const family of [first, second]) await start(family, group, [['TUESDAY', '19:00']]);
  const enrollmentId = await start(first, single, [['FRIDAY', '19:00']]);
  for (const family of [first, second]) await finish(family, (await family.lessons())[0]);
  const [one, two] = await first.lessons({ enrollmentId });
  await finish(first, one);
  await cancel(first, two);

  expect(await reportOf()).toMatchObject({
    taught: [
      { nickname: 'Ann', figures: [1] },
      { teacherId: group.teacherId, figures: [1] },
    ],
    owed: [16.5],
  });
});

test("money in is by currency, method and the school's month, without gifts, imports or open checkouts", async () => {
  const family = await school.signUp();
  await (await school.signUp()).checkOut({ amount: 100 });
  await receive(family.id, '2028-01-31T23:59:59+08:00', {});
  await receive(family.id, '2028-02-01T00:00:00+08:00', { paid: 20_020 });
  await receive(family.id, '2028-02-02T00:00:00+08:00', { currency: 'CNY', method: 'ALIPAY', paid: 72_000 });
  await receive(family.id, '2028-02-03T00:00:00+08:00', { requestId: 'import:1' });
  await receive(family.id, '2028-02-04T00:00:00+08:00', {
    type: 'SYSTEM',
    method: null,
    paid: 0,
    paidCredit: 0,
    giftCredit: 50,
  });

  school.setClock('2028-03-15T00:00:00+08:00');
  const { months, money, owed, years } = await reportOf('2028');
  expect({ months, years }).toEqual({ months: ['2028-01', '2028-02', '2028-03'], years: [2028, 2027] });
  expect(money).toEqual([
    { currency: 'USD', received: [{ method: 'CASH', figures: [100.1, 200.2, 0] }], paidBack: [] },
    { currency: 'CNY', received: [{ method: 'ALIPAY', figures: [0, 720, 0] }], paidBack: [] },
  ]);
  const carried = (await reportOf('2027')).owed[11]!;
  expect(owed).toEqual([carried + 4, carried + 16.5, carried + 16.5]);
  expect((await reportOf()).months).toMatchObject({ length: 12, 0: '2027-04' });

  const owner = await logInAs(school, 'OWNER');
  await owner.call('PUT /console/settings', { zoneId: 'America/Vancouver' });
  expect((await reportOf('2028')).money[0]!.received[0]!.figures).toEqual([300.3, 0, 0]);
  await owner.call('PUT /console/settings', { zoneId: 'Asia/Shanghai' });
});

test('money paid back stands apart, once, in the month that it went back, and a void corrects money in', async () => {
  const { id: parentId } = await school.signUp();
  const { db } = school;
  const mistyped = await receive(parentId, '2029-01-10T10:00:00+08:00', {});
  const rechargeId = await receive(parentId, '2029-01-10T10:00:00+08:00', { method: 'CARD' });

  school.setClock('2029-02-10T10:00:00+08:00');
  const { now } = await school.context();
  const advisor = await logInAs(school, 'ADVISOR');
  await advisor.call('PUT /console/family/payment/void', { familyId: parentId, rechargeId: mistyped, reason: 'Typo' });
  const refund = await askRefund(
    new Client(school.url, (await startSession(await school.context(), parentId)).accessToken),
  );
  await (await logInAs(school, 'OWNER')).call('PUT /console/refund/approve', { refundId: refund.id });
  await advisor.call('PUT /console/refund/recordPaid', { partId: refund.parts[0]!.id, note: "In Stripe's dashboard" });
  await db.updateTable('recharges').set({ paymentId: 'pi_1' }).where('id', '=', rechargeId).execute();
  const reversal = { paymentId: 'pi_1', kind: 'REFUND', failed: false, createdAt: now } as const;
  await db
    .insertInto('paymentReversals')
    .values([
      { ...reversal, id: 're_same', amount: 10_010 },
      { ...reversal, id: 're_1', amount: 1000 },
      { ...reversal, id: 're_2', amount: 2000, failed: true },
      { ...reversal, id: 're_3', amount: 4000, paymentId: 'pi_of_another_product' },
    ])
    .execute();

  expect((await reportOf('2029')).money).toEqual([
    {
      currency: 'USD',
      received: [
        { method: 'CARD', figures: [100.1, 0] },
        { method: 'CASH', figures: [100.1, -100.1] },
      ],
      paidBack: [
        { kind: 'REFUNDED', figures: [0, 100.1] },
        { kind: 'REVERSED', figures: [0, 10] },
      ],
    },
  ]);
  const { fileName, csv } = await advisor.call('GET /console/report/csv', { year: '2029' });
  expect(fileName).toBe('report-2029.csv');
  expect(csv).toMatch(/^\uFEFFYear,Month,Figure,Of,Unit,Value\r\n2029,1,Money in,Bank card,USD,100\.1\r\n/);
  expect(csv).toContain('\r\n2029,2,Money in,Cash,USD,-100.1\r\n');
});

test.each([
  ['Mary-Jane', 'Mary-Jane'],
  ['王老师', '王老师'],
  ['007', '007\t'],
  ['1-2', '1-2\t'],
  ['Mar 1', 'Mar 1\t'],
  ['true', 'true\t'],
  ['=A1', "'=A1\t"],
  ['＝SUM(A:A)', "'＝SUM(A:A)"],
  ['@a', "'@a"],
  ['-a', "'-a"],
  ['a\n=b', 'a\n=b'],
  ['a", =1+1&"', 'a", =1+1&"\t'],
])('the nickname %j reaches Excel as %j', (nickname, cell) => {
  const taught = [{ teacherId: '1', nickname, figures: [3] }];
  const csv = reportAsCsv({ zoneName: '', years: [], months: ['2027-01'], money: [], taught, owed: [0] }, 'zh-CN');
  expect(parse(csv, { bom: true })[1]).toEqual(['2027', '1', '已上课数', cell, '课时', '3']);
});
