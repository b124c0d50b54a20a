import { randomUUID } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import { sql } from 'kysely';
import { afterAll, beforeEach, expect, test } from 'vitest';
import type { Input } from '../../src/contract/api.ts';
import type { Currency } from '../../src/contract/enums.ts';
import booksMigration from '../../src/server/platform/database/migrations/0036-books.ts';
import { auditBooks } from '../../src/server/views/money/audit-books.ts';
import { finish, start } from '../support/booking.ts';
import { logInAs } from '../support/console.ts';
import { fakeStripe } from '../support/fakes/stripe.ts';
import { newEmail, type Family } from '../support/family.ts';
import { askRefund } from '../support/refunds.ts';
import { useSchool } from '../support/school.ts';
import { importFile } from '../support/spreadsheets.ts';
import { addClass, TUESDAY } from '../support/staff.ts';

// The books cover the whole school, so each test has a currency of its own, or in dollars a year of its own.
const stripe = await fakeStripe();
const school = useSchool({ env: stripe.env });
afterAll(stripe.close);

let owner: Awaited<ReturnType<typeof logInAs>>;
let family: Family;
beforeEach(async () => {
  stripe.schoolUrl = school.url;
  owner = await logInAs(school, 'OWNER');
  family = await school.signUp();
});

async function travelTo(wallTime: string) {
  school.setClock(`${wallTime}+08:00`);
  owner = await logInAs(school, 'OWNER');
  await family.renew();
}

/** Begins a year with a family of its own. */
async function openYear(year: number) {
  school.setClock(`${year}-01-06T10:00:00+08:00`);
  owner = await logInAs(school, 'OWNER');
  family = await school.signUp({ child: false });
  family.childId = (await family.addChild({ birthday: `${year - 8}-09-24` })).id;
}

async function payAtDesk(currency: Currency, amount: number, paidLessons: number, giftLessons = 0) {
  school.setClock(1);
  const payment = { method: 'CASH', currency, amount, paidLessons, giftLessons, requestId: randomUUID() } as const;
  await owner.call('POST /console/family/payment', { familyId: family.id, ...payment });
  return (await family.call('POST /recharge/list')).objects[0]!.id;
}

/** Four lessons for $100. */
async function payOnline() {
  school.setClock(1);
  const { id: rechargeId } = await family.checkOut({ amount: 100 });
  const session = stripe.sessionOf(rechargeId);
  stripe.pay(session);
  await stripe.send('checkout.session.completed', stripe.objectOf(session));
  return { rechargeId, paymentId: session.payment!.id };
}

async function adjust(lessons: number) {
  school.setClock(1);
  const adjustment = { familyId: family.id, lessons, reason: 'Agreed', requestId: randomUUID() };
  await owner.call('POST /console/family/adjustment', adjustment);
}

const enroll = async () => start(family, await addClass(school), [TUESDAY]);

async function takeLesson() {
  school.setClock(1);
  const [lesson] = await family.lessons({ status: 'BOOKED' });
  await finish(family, lesson);
  return lesson!.id;
}

async function approveRefund() {
  const { id: refundId, parts } = await askRefund(family);
  await owner.call('PUT /console/refund/approve', { refundId });
  return parts[0]!.id;
}

async function booksOf(month: string) {
  const { months } = await owner.call('GET /console/books', { year: month.slice(0, 4) });
  return months.find((each) => each.month === month)!;
}

/** Without the figures that are zero, so a difference would show. */
async function statementOf(month: string, currency: Currency) {
  const statement = (await booksOf(month)).statements.find((each) => each.currency === currency);
  return Object.fromEntries(Object.entries(statement ?? {}).filter(([name, figure]) => name !== 'currency' && figure));
}

/** In dollars, without what earlier tests have left owed. */
async function changesIn(month: string) {
  const { owedAtStart = 0, owedAtEnd = 0, ...movements } = await statementOf(month, 'USD');
  return { ...movements, owed: Number(owedAtEnd) - Number(owedAtStart) };
}

async function listed(request: Input<'POST /console/payment/list'>) {
  const sorts = [{ field: 'dateTime' as const }];
  const { objects } = await owner.call('POST /console/payment/list', { ...request, sorts });
  return objects.map(({ kind, amount }) => `${kind} ${amount}`);
}

test('a price that does not divide is owed at what a refund returns, and a correction falls in its own month', async () => {
  await payAtDesk('EUR', 100, 3, 1);
  const id = await enroll();
  const first = await takeLesson();
  await takeLesson();
  await family.call('PUT /enrollment/suspend', { id });
  const january = { moneyIn: 100, charged: 66.67, owedAtEnd: 33.33 };
  expect(await statementOf('2027-01', 'EUR')).toEqual(january);
  expect((await family.call('GET /refund/quote')).totals).toEqual([{ currency: 'EUR', amount: 33.33 }]);

  await travelTo('2027-02-01T00:00:00');
  const partId = await approveRefund();
  expect(await statementOf('2027-02', 'EUR')).toEqual({ owedAtStart: 33.33, owedAtEnd: 33.33 });
  await owner.call('PUT /console/refund/recordPaid', { partId, note: 'In cash' });
  await owner.call('PUT /console/lesson/waive', { arrangementId: first });

  expect(await statementOf('2027-01', 'EUR')).toEqual(january);
  expect(await statementOf('2027-02', 'EUR')).toEqual({
    ...{ owedAtStart: 33.33, refunds: 33.33, charged: -33.33, owedAtEnd: 33.33 },
  });
  expect((await family.call('GET /refund/quote')).totals).toEqual([{ currency: 'EUR', amount: 33.33 }]);
  expect([(await booksOf('2027-01')).gifts, (await booksOf('2027-02')).gifts]).toEqual([
    { added: 1, unused: 1 },
    { added: 0, unused: 0 },
  ]);
});

test('a void takes back the whole payment, and its lessons are charged again at the next price', async () => {
  const rechargeId = await payAtDesk('GBP', 40, 4);
  await payAtDesk('GBP', 200, 8);
  await enroll();
  await takeLesson();
  await travelTo('2027-02-02T10:00:00');
  await owner.call('PUT /console/family/payment/void', { familyId: family.id, rechargeId, reason: 'Typo' });

  expect(await statementOf('2027-01', 'GBP')).toEqual({ moneyIn: 240, charged: 10, owedAtEnd: 230 });
  expect(await statementOf('2027-02', 'GBP')).toEqual({ owedAtStart: 230, charged: 15, voids: 40, owedAtEnd: 175 });
});

test('a write-off takes gifts first, keeps its price as lessons go on, and is undone by adding credit', async () => {
  await payAtDesk('SGD', 20, 2, 1);
  await payAtDesk('HKD', 400, 4);
  await adjust(-2);
  await enroll();
  await travelTo('2027-02-01T10:00:00');
  for (let count = 0; count < 2; count++) await takeLesson();
  expect(await statementOf('2027-01', 'SGD')).toEqual({ moneyIn: 20, writeOffs: 10, owedAtEnd: 10 });
  expect(await statementOf('2027-02', 'SGD')).toEqual({ owedAtStart: 10, charged: 10 });
  expect(await statementOf('2027-02', 'HKD')).toEqual({ owedAtStart: 400, charged: 100, owedAtEnd: 300 });

  await travelTo('2027-03-01T10:00:00');
  await adjust(1);
  expect(await statementOf('2027-03', 'SGD')).toEqual({ charged: 10, writeOffs: -10 });
  expect(await statementOf('2027-03', 'HKD')).toEqual({ owedAtStart: 300, charged: -100, owedAtEnd: 400 });
});

test('each write-off is listed at what the books took off, in each currency, and a gift at nothing', async () => {
  school.setClock('2027-05-03T10:00:00+08:00');
  [owner, family] = [await logInAs(school, 'OWNER'), await school.signUp()];
  await payAtDesk('SGD', 100, 3, 1);
  await payAtDesk('HKD', 40, 4);
  for (const lessons of [-1, -1, -3]) await adjust(lessons);
  const filters = { firstDate: '2027-05-01', lastDate: '2027-05-31' };

  const { objects } = await owner.call('POST /console/payment/list', { filters, size: 3 });
  expect(objects.map(({ writtenOff }) => writtenOff.map(({ amount }) => amount))).toEqual([[66.66, 10], [33.34], []]);
  expect(await statementOf('2027-05', 'SGD')).toMatchObject({ writeOffs: 100 });
  expect(await statementOf('2027-05', 'HKD')).toMatchObject({ writeOffs: 10 });
  const { csv } = await owner.call('POST /console/payment/csv', { filters });
  expect(parse(csv, { bom: true, columns: true }).slice(-2)).toMatchObject([
    { Lessons: '-3', Amount: '', Currency: 'SGD', 'Value written off': '66.66' },
    { Lessons: '', Amount: '', Currency: 'HKD', 'Value written off': '10' },
  ]);
});

test('what staff record keeps the reference that they give it, to search and to export', async () => {
  const figures = { method: 'OTHERS', currency: 'AUD', amount: 80, paidLessons: 2 } as const;
  const payment = { ...figures, familyId: family.id, requestId: randomUUID(), reference: ' 00123 ' };
  const RECORD = 'POST /console/family/payment';
  expect(await owner.refusal(RECORD, { ...payment, reference: '1'.repeat(101) })).toBe('MALFORMED');
  for (let count = 0; count < 2; count++) await owner.call(RECORD, payment);
  expect(await owner.refusal(RECORD, { ...payment, reference: '00124' })).toBe('ALREADY_RECORDED');
  school.setClock(1);
  await owner.call('PUT /console/refund/recordPaid', { partId: await approveRefund(), note: 'Sent', reference: '=R' });

  for (const keyword of ['００１２３', '=r'])
    expect(await listed({ searcher: { keyword } })).toEqual(['PAYMENT 80', 'REFUND -80']);
  const { csv } = await owner.call('POST /console/payment/csv', { searcher: { keyword: '00123' } });
  expect(parse(csv, { bom: true, columns: true })).toMatchObject([
    { Reference: '00123\t' },
    { Reference: "'=R", 'Payment’s reference': '00123\t' },
  ]);
});

test('an imported balance is owed but is no payment, and one with no price stands apart', async () => {
  const rows = [`${newEmail()},Ann,Amy,2018-09-24,10,1500,CNY`, `${newEmail()},Bo,Ben,2018-09-24,7,,`];
  const file = ['Email,Parent name,Child name,Birthday,Balance,Amount paid,Currency', ...rows].join('\n');
  expect(await importFile(owner, file)).toMatchObject({ imported: true });

  expect(await statementOf('2027-01', 'CNY')).toEqual({ imported: 1500, owedAtEnd: 1500 });
  expect((await booksOf('2027-01')).unpriced).toEqual({ added: 7, unused: 7 });
  const { totals } = await owner.call('POST /console/payment/list');
  expect(totals.map(({ currency }) => currency)).not.toContain('CNY');
});

test('a dispute waits apart, is a refund as far as credit is removed, and is undone in the month of the win', async () => {
  await openYear(2028);
  const { rechargeId, paymentId } = await payOnline();
  await payAtDesk('USD', 40, 4);
  await enroll();
  await takeLesson();
  const dispute = stripe.account.dispute(paymentId, 10_000, 'needs_response');
  for (let count = 0; count < 2; count++) await stripe.send('charge.dispute.created', dispute);
  // It passes over the frozen credit, and so costs $10.
  await takeLesson();
  const january = { moneyIn: 140, charged: 35, returnedForUsed: 25, returnedForFrozen: 75, owed: 105 };
  expect(await changesIn('2028-01')).toEqual(january);

  await travelTo('2028-02-01T10:00:00');
  await owner.call('PUT /console/family/flag/reversal', { familyId: family.id, rechargeId, removedLessons: 3 });
  const february = { refunds: 75, returnedForFrozen: -75, owed: -75 };
  expect(await changesIn('2028-02')).toEqual(february);

  await travelTo('2028-03-01T10:00:00');
  await stripe.send('charge.dispute.closed', Object.assign(dispute, { status: 'won' }));
  expect([await changesIn('2028-01'), await changesIn('2028-02')]).toEqual([january, february]);
  expect(await changesIn('2028-03')).toEqual({ refunds: -75, charged: 15, returnedForUsed: -25, owed: 60 });
  expect(await listed({ searcher: { keyword: ` ${dispute.id.toUpperCase()} ` } })).toEqual([
    ...['PAYMENT 100', 'CHARGEBACK -100', 'DISPUTE_WON 100'],
  ]);
});

test('credit removed beyond what the provider returned is written off', async () => {
  await openYear(2029);
  const { rechargeId, paymentId } = await payOnline();
  await stripe.send('refund.created', stripe.refunds.make(paymentId, 3000));
  await owner.call('PUT /console/family/flag/reversal', { familyId: family.id, rechargeId, removedLessons: 2 });
  expect(await changesIn('2029-01')).toEqual({ moneyIn: 100, refunds: 30, writeOffs: 20, owed: 50 });
});

test("a refund that fails later, and is then paid in the provider's dashboard, counts once", async () => {
  await openYear(2030);
  const { paymentId } = await payOnline();
  school.setClock(1);
  const partId = await approveRefund();
  await school.runJobs();
  const [made] = stripe.refunds.of(paymentId);

  await travelTo('2030-02-01T10:00:00');
  await stripe.send('refund.failed', stripe.refunds.fail(made!));
  school.setClock(1);
  const byHand = stripe.refunds.make(paymentId, 10_000);
  await stripe.send('refund.created', byHand);
  await travelTo('2030-03-01T10:00:00');
  await owner.call('PUT /console/refund/recordPaid', { partId, note: "In Stripe's dashboard" });

  expect(await changesIn('2030-01')).toEqual({ moneyIn: 100, refunds: 100, owed: 0 });
  expect(await changesIn('2030-02')).toEqual({ refunds: -100, returnedForUsed: 100, owed: 100 });
  expect(await changesIn('2030-03')).toEqual({ refunds: 100, returnedForUsed: -100, owed: -100 });
  const { objects, totals } = await owner.call('POST /console/payment/list', { filters: { firstDate: '2030-01-01' } });
  expect(objects.map(({ kind, amount, reference }) => [kind, amount, reference])).toEqual([
    ['REFUND', -100, null],
    ['REFUND_MATCHED', 100, byHand.id],
    ['PROVIDER_REFUND', -100, byHand.id],
    ['REFUND_FAILED', 100, made!.id],
    ['REFUND', -100, made!.id],
    ['PAYMENT', 100, paymentId],
  ]);
  for (const entry of objects) expect(entry).toMatchObject({ provider: 'STRIPE', paymentReference: paymentId });
  expect(totals).toEqual([{ currency: 'USD', received: 100, paidBack: 100, net: 0 }]);
});

test('the list is filtered and paged, with totals over all pages, and both files reach Excel as they are', async () => {
  await openYear(2031);
  await family.call('PUT /parent/updateInfo', { nickname: 'Li', name: '=王丽' });
  const { paymentId } = await payOnline();
  await travelTo('2031-01-31T23:59:58');
  const rechargeId = await payAtDesk('CAD', 70.1, 2);
  await travelTo('2031-02-01T00:00:00');
  await owner.call('PUT /console/family/payment/void', { familyId: family.id, rechargeId, reason: 'Typo' });
  await adjust(-1);

  const filters = { firstDate: '2031-01-01' };
  expect(await owner.call('POST /console/payment/list', { filters, size: 3, page: 2 })).toMatchObject({
    objects: [{ kind: 'PAYMENT', dateTime: '2031-01-06T10:00:01+08:00', familyName: '=王丽', lessons: 4 }],
    total: 4,
    totals: [
      { currency: 'USD', received: 100, paidBack: 0, net: 100 },
      { currency: 'CAD', received: 0, paidBack: 0, net: 0 },
    ],
  });
  expect(await listed({ filters: { firstDate: '2031-01-31', lastDate: '2031-01-31' } })).toEqual(['PAYMENT 70.1']);
  expect(await listed({ filters: { ...filters, provider: 'STAFF' } })).toEqual(['PAYMENT 70.1', 'VOID -70.1']);
  expect(await listed({ filters: { ...filters, provider: 'STRIPE', method: 'CARD' } })).toEqual(['PAYMENT 100']);
  expect(await listed({ filters: { ...filters, method: 'ALIPAY' } })).toEqual([]);
  expect(await owner.refusal('POST /console/payment/list', { filters: { ...filters, lastDate: '2030-12-31' } })).toBe(
    'RANGE_BACKWARDS',
  );

  const payments = await owner.call('POST /console/payment/csv', { filters });
  expect(payments.fileName).toBe('payments-2031-01-01-to-2031-02-01.csv');
  expect(payments.csv).toMatch(/^\uFEFFDate,Type,Family,Amount,Currency,Lessons,Provider,Method,Reference,/);
  const reference = expect.stringContaining(paymentId);
  expect(parse(payments.csv, { from: 2, bom: true })).toEqual([
    ['2031-01-06 10:00', 'Payment', "'=王丽", '100', 'USD', '4', 'Stripe', 'Bank card', reference, reference, '', ''],
    ['2031-01-31 23:59', 'Payment', "'=王丽", '70.1', 'CAD', '2', 'Recorded by staff', 'Cash', '', '', '', ''],
    ['2031-02-01 00:00', 'Payment voided', "'=王丽", '-70.1', 'CAD', '-2', 'Recorded by staff', 'Cash', '', '', '', ''],
    ['2031-02-01 00:00', 'Write-off', "'=王丽", '', 'USD', '-1', '', '', '', '', '', '25'],
  ]);
  const books = await owner.call('GET /console/books/csv', { year: '2031' });
  expect(books.fileName).toBe('books-2031.csv');
  expect(parse(books.csv, { bom: true, columns: true })).toContainEqual(
    expect.objectContaining({
      Month: '2',
      Currency: 'CAD',
      'Owed at the start': '70.1',
      Voids: '70.1',
      'Owed at the end': '0',
    }),
  );
});

test('a payment, and its refund, stay with the advisor whom the family had on the day', async () => {
  const [emma, leo] = [await logInAs(school, 'ADVISOR'), await logInAs(school, 'ADVISOR')];
  const assign = (advisorId: string) => owner.call('PUT /console/family/followUp', { familyId: family.id, advisorId });
  await payAtDesk('AUD', 11, 1);
  await assign(emma.id);
  await payAtDesk('AUD', 22, 1);
  await assign(leo.id);
  await payAtDesk('AUD', 33, 1);
  const { id: refundId, parts } = await askRefund(family);
  await owner.call('PUT /console/refund/approve', { refundId });
  school.setClock(1);
  for (const { id: partId } of parts) await owner.call('PUT /console/refund/recordPaid', { partId, note: 'In cash' });
  await owner.call('PUT /console/staff', { staffId: leo.id, active: false });
  await payAtDesk('AUD', 44, 1);

  expect(await listed({ filters: { advisorId: emma.id } })).toEqual(['PAYMENT 22', 'REFUND -22']);
  expect(await listed({ filters: { advisorId: leo.id } })).toEqual(['PAYMENT 33', 'REFUND -33']);
  const unadvised = await listed({ filters: { advisorId: 'NONE' }, size: 100 });
  expect(unadvised.filter((row) => /[ -](11|22|33|44)$/.test(row))).toEqual(['PAYMENT 11', 'REFUND -11', 'PAYMENT 44']);
  const { advisors } = await emma.call('GET /console/payment/choices');
  expect(advisors.map(({ id }) => id).sort()).toEqual([emma.id, leo.id].sort());
});

test.each([
  ['a price', 'update recharges set paid = paid + 100 where id = $id', 'since 2027-01'],
  ['what was consumed', 'update credit_accounts set consumed = 50 where parent_id = $family', 'now'],
  ['what was removed', 'update recharges set removed_credit = 100 where id = $id', 'now'],
])('the audit finds that %s was tampered with', async (_name, statement, when) => {
  const id = await payAtDesk('AUD', 100, 4);
  const tampered = await school.db.startTransaction().execute();
  await sql.raw(statement.replace('$id', `'${id}'`).replace('$family', `'${family.id}'`)).execute(tampered);
  const faults = await auditBooks(tampered);
  await tampered.rollback().execute();
  expect(faults).toContain(`a family's monthly books do not add up to its unused credit: ${family.id} (${when})`);
});

test('the owner sees by how much a month is out, and an entry cannot be changed to hide it', async () => {
  const id = await payAtDesk('AUD', 100, 4);
  const setPrice = (paid: number) => school.db.updateTable('recharges').set({ paid }).where('id', '=', id).execute();
  await setPrice(9000);
  const { difference } = await statementOf('2027-01', 'AUD');
  await setPrice(10_000);
  expect(difference).toBe(10);
  await expect(sql`update money_entries set cents = 9000`.execute(school.db)).rejects.toThrow('append-only');
});

test('a school from before the books gets the same ones from its ledger', async () => {
  await openYear(2032);
  const { paymentId } = await payOnline();
  await stripe.send('charge.dispute.created', stripe.account.dispute(paymentId, 10_000, 'needs_response'));
  // Nothing was kept of a dispute that was won, or of a refund in the dashboard before staff recorded it.
  const read = () =>
    Promise.all(['2027', '2029', '2031', '2032'].map((year) => owner.call('GET /console/books', { year })));
  const kept = await read();
  const refunds = await listed({ filters: { firstDate: '2030-01-01', lastDate: '2030-01-31' } });

  await sql`drop table money_entries, credit_freezes; drop function refuse_books_change`.execute(school.db);
  await sql.raw(booksMigration).execute(school.db.withoutPlugins());
  expect(await read()).toEqual(kept);
  expect(await listed({ filters: { firstDate: '2030-01-01' } })).toEqual([
    ...[...refunds, 'REFUND_FAILED 100', 'REFUND -100', 'PAYMENT 100', 'PAYMENT 70.1', 'VOID -70.1', 'WRITE_OFF 0'],
    ...['PAYMENT 100', 'CHARGEBACK -100'],
  ]);
});
