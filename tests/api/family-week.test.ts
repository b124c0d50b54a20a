// Where moves, leave, time off, refunds, notices and the calendar meet.
import { afterAll, describe, expect, test } from 'vitest';
import type { NoticeKind } from '../../src/contract/enums.ts';
import { cancel, skippedInWeekOf, start } from '../support/booking.ts';
import { fetchFeed, readFeed } from '../support/calendar.ts';
import { logInAs } from '../support/console.ts';
import { startProviders } from '../support/fakes/providers.ts';
import type { Family } from '../support/family.ts';
import { askRefund } from '../support/refunds.ts';
import { useSchool } from '../support/school.ts';
import { addClass } from '../support/staff.ts';

const providers = await startProviders();
const { smtp } = providers;
const school = useSchool({ env: smtp.env });
afterAll(providers.close);

const THURSDAY_14 = '2027-01-14T10:00:00+08:00';
const FRIDAY_15 = '2027-01-15T10:00:00+08:00';

/** Tuesdays at 19:00, from 12 January. The mail so far has been sent and put aside. */
async function enrolled({ lessons = 20, locale = 'en' } = {}) {
  const family = await providers.signUp(school.url, { locale });
  await family.buy(lessons);
  const taken = await addClass(school);
  const teacher = await logInAs(school, 'TEACHER', taken.teacherId);
  await start(family, taken, [['TUESDAY', '19:00']]);
  await school.travelTo('2027-01-06T11:00:00+08:00');
  await family.renew();
  smtp.received.length = 0;
  const { url } = await family.call('GET /parent/calendarFeed');
  const feed = async () => (await readFeed(school.url, url)).map(({ start, status }) => `${start} ${status}`);
  return { family, ...taken, teacher, url, feed, first: (await family.lessons())[0]! };
}

function move(family: Family, { id }: { id: string }, startDateTime: string) {
  return family.call('PUT /arrangement/move', { id, startDateTime });
}

async function texts(family: Family, kind: NoticeKind) {
  const { objects } = await family.call('POST /notice/list', { size: 100 });
  return objects.filter((notice) => notice.kind === kind).map(({ text }) => text);
}

const mailTo = ({ email }: { email: string }) => smtp.received.filter(({ to }) => to.includes(email));

test('leave takes a moved lesson from the calendar and the reminders, and undoing it restores the chosen time', async () => {
  const { family, first, feed } = await enrolled();
  await move(family, first, THURSDAY_14);
  const before = await feed();
  const leave = await family.call('POST /leave', { firstDate: '2027-01-14', lastDate: '2027-01-14' });
  expect(await feed()).toEqual(before.slice(1));

  await school.travelTo('2027-01-13T12:00:00+08:00');
  await family.renew();
  expect(mailTo(family)).toEqual([]);
  await family.call('DELETE /leave/deleteById', { id: leave.id });
  await school.runJobs();
  expect((await feed())[0]).toBe('2027-01-14T02:00:00Z CONFIRMED');
  expect(mailTo(family).map(({ text }) => text)).toEqual([expect.stringContaining('Thu 14 Jan, 10:00')]);
});

test('a make-up that meets time off can be booked elsewhere, and is not doubled when the time off is removed', async () => {
  const { family, first, teacherId } = await enrolled();
  await cancel(family, first);
  await move(family, first, THURSDAY_14);
  const owner = await logInAs(school, 'OWNER');
  const off = await owner.call('POST /console/timeOff', { teacherId, firstDate: '2027-01-14', lastDate: '2027-01-14' });
  expect(await texts(family, 'CANCELLATION')).toEqual([expect.stringContaining('Thu 14 Jan, 10:00')]);
  expect(await skippedInWeekOf(family, '2027-01-14')).toHaveLength(1);
  expect(await family.refusal('PUT /arrangement/move', { id: first.id, startDateTime: THURSDAY_14 })).toBe(
    'TIME_NOT_OPEN',
  );

  await move(family, first, FRIDAY_15);
  await owner.call('DELETE /console/timeOff', { timeOffId: off.id });
  const booked = await family.lessons({ status: 'BOOKED' });
  expect(booked.map(({ startDateTime }) => startDateTime.slice(5, 10))).toEqual(['01-15', '01-19', '01-26']);
});

describe('a refund', () => {
  test('withdraws the moved lesson that its quote named, and taking it back restores that time and the leave', async () => {
    const { family, first, feed } = await enrolled();
    await move(family, first, THURSDAY_14);
    await family.call('POST /leave', { firstDate: '2027-01-18', lastDate: '2027-01-24' });
    const [events, coverage] = [await feed(), await family.call('GET /parent/coverage')];
    const { withdrawn } = await family.call('GET /refund/quote');
    expect(withdrawn.map(({ startDateTime }) => startDateTime)).toEqual([THURSDAY_14, '2027-01-26T19:00:00+08:00']);

    const { id } = await askRefund(family);
    expect(await feed()).toEqual([]);
    await family.call('PUT /refund/withdraw', { id });
    expect(await feed()).toEqual(events);
    expect(await family.call('GET /parent/coverage')).toEqual(coverage);
  });

  test('that is open is not answered with a plea to add funds', async () => {
    const { family } = await enrolled();
    await askRefund(family);
    await school.runJobs();
    expect(await texts(family, 'LOW_CREDIT')).toEqual([]);
    expect(mailTo(family)).toEqual([]);
  });

  test.each([
    [
      'en',
      'Your refund was declined. Its lessons are yours to use again. “Call us”',
      'We have refunded $500.00. It may take some days to reach you.',
    ],
    ['zh-CN', '您的退款申请未通过。相应课时已恢复可用。“Call us”', '我们已退还 US$500.00，到账可能需要几天。'],
    ['zh-TW', '您的退款申請未通過。相關堂數已恢復可用。「Call us」', '我們已退還 US$500.00，入帳可能需要幾天。'],
  ])('is told of once in %s, when it is declined and when it is paid', async (locale, declined, paid) => {
    const { family } = await enrolled({ locale });
    const owner = await logInAs(school, 'OWNER');
    await owner.call('PUT /console/refund/decline', { refundId: (await askRefund(family)).id, reason: 'Call us' });
    await owner.call('PUT /console/refund/approve', { refundId: (await askRefund(family)).id });
    for (let tick = 0; tick < 3; tick++) await school.runJobs();

    expect(await texts(family, 'REFUND_DECLINED')).toEqual([declined]);
    expect(await texts(family, 'REFUND_PAID')).toEqual([paid]);
    for (const words of [declined, paid])
      expect(mailTo(family).filter(({ text }) => text.includes(words))).toHaveLength(1);
  });
});

test('deleting an account ends its feed and its waiting mail, and tells the teacher without a name', async () => {
  const { family, first, teacher, url } = await enrolled();
  await move(family, first, THURSDAY_14);
  await family.call('POST /leave', { firstDate: '2027-01-18', lastDate: '2027-01-24' });
  const owner = await logInAs(school, 'OWNER');
  await owner.call('PUT /console/refund/approve', { refundId: (await askRefund(family)).id });
  await school.runJobs();
  await family.call('POST /parent/deleteAccount', { forfeitedLessons: 0 });
  smtp.received.length = 0;

  await school.travelTo('2027-01-06T12:00:00+08:00');
  expect((await fetchFeed(school.url, url)).status).toBe(404);
  expect(mailTo(family)).toEqual([]);
  const [mail] = mailTo(teacher);
  expect(mail?.text).toContain('Tue 12 Jan, 19:00');
  expect(mail?.text).not.toContain('Lily');
});
