import { afterAll, describe, expect, test, vi } from 'vitest';
import type { NoticeKind } from '../../src/contract/enums.ts';
import { lockAccount } from '../../src/server/flows/accounts/lock-account.ts';
import { changeEnrollment } from '../../src/server/flows/timetable/change-enrollment.ts';
import { changeTeacherZone } from '../../src/server/flows/timetable/change-teacher-zone.ts';
import { notify, withoutNotices } from '../../src/server/modules/notices/notify.ts';
import { claim } from '../../src/server/modules/notices/outbox.ts';
import { sendDueNotices } from '../../src/server/modules/notices/send-notices.ts';
import { cancel, finish, pick, start } from '../support/booking.ts';
import { logInAs } from '../support/console.ts';
import { startProviders } from '../support/fakes/providers.ts';
import type { Family } from '../support/family.ts';
import { useSchool } from '../support/school.ts';
import { addClass, addGroup, addTeacher, TUESDAY, type TeacherTerms, type Time } from '../support/staff.ts';
import { meetingOf, taught } from '../support/teaching.ts';

const providers = await startProviders();
const { smtp, twilio, alibaba } = providers;
const school = useSchool({
  env: {
    ...{ ...smtp.env, ...twilio.env, ...alibaba.env },
    ...{ SMS_COUNTRIES: 'CN,US', ALIBABA_SMS_REMINDER_TEMPLATE: 'SMS_2', PUBLIC_URL: 'https://school.example' },
  },
});
afterAll(providers.close);

/** Booked from Tuesday 12 January, unless told otherwise. Her receipt has been mailed. */
async function enrolled({ lessons = 20, times = [TUESDAY], teacher = {} as TeacherTerms, locale = 'en' } = {}) {
  const family = await providers.signUp(school.url, { locale });
  await family.buy(lessons);
  const taken = await addClass(school, {}, teacher);
  const teacherLogin = await logInAs(school, 'TEACHER', taken.teacherId);
  const enrollmentId = await start(family, taken, times);
  await school.runJobs();
  smtp.received.length = 0;
  return { family, ...taken, teacherLogin, enrollmentId, booked: await family.lessons() };
}

async function travelTo(instant: string, family?: Family) {
  await school.travelTo(instant);
  await family?.renew();
}

/** Each mail is returned once. */
function mailTo({ email }: { email: string }) {
  const hers = smtp.received.filter(({ to }) => to.includes(email));
  for (const mail of hers) smtp.received.splice(smtp.received.indexOf(mail), 1);
  return hers;
}

const subjectsTo = (recipient: { email: string }) =>
  mailTo(recipient).map(({ subject }) => subject.replace(' · Chalkbird', ''));

async function inbox(family: Family, kind: NoticeKind) {
  return (await family.call('POST /notice/list', { size: 100 })).objects.filter((notice) => notice.kind === kind);
}

const texts = async (family: Family, kind: NoticeKind) => (await inbox(family, kind)).map(({ text }) => text);

describe('a reminder', () => {
  test('goes once, a day ahead, even when two processes tick at once', async () => {
    const { family, booked } = await enrolled();
    await travelTo('2027-01-11T18:59:00+08:00');
    expect(mailTo(family)).toEqual([]);

    school.setClock('2027-01-11T19:00:00+08:00');
    await Promise.all([school.runJobs(), school.runJobs()]);
    await travelTo('2027-01-11T20:00:00+08:00', family);
    const text = 'Lily has Stories with Hannah on Tue 12 Jan, 19:00.';
    const link = `/arrangement/${booked[0]!.id}`;
    expect(mailTo(family)).toMatchObject([
      {
        subject: 'Lesson reminder · Chalkbird',
        text: expect.stringContaining(`${text}\nSee the lesson: https://school.example${link}`),
        html: expect.stringContaining(`href="https://school.example${link}"`),
      },
    ]);
    expect(await inbox(family, 'REMINDER')).toMatchObject([{ text, link, read: false }]);
  });

  test.each(['cancelled', 'moved', 'withdrawn'])(
    'that is queued does not go, and leaves the inbox, once its lesson is %s',
    async (fate) => {
      const { family, booked, enrollmentId } = await enrolled();
      smtp.refusals.push(family.email);
      await travelTo('2027-01-11T19:00:00+08:00', family);
      expect(await inbox(family, 'REMINDER')).toHaveLength(1);

      if (fate === 'cancelled') await cancel(family, booked[0]);
      else if (fate === 'withdrawn') await family.call('PUT /enrollment/suspend', { id: enrollmentId });
      else await family.call('PUT /arrangement/move', { ...booked[0]!, startDateTime: '2027-01-14T10:00:00+08:00' });
      expect(await inbox(family, 'REMINDER')).toEqual([]);
      await travelTo('2027-01-11T19:30:00+08:00');
      expect(mailTo(family)).toEqual([]);

      await travelTo('2027-01-13T10:00:00+08:00', family);
      expect(subjectsTo(family)).toEqual(fate === 'moved' ? ['Lesson reminder'] : []);
    },
  );

  test('is worded in the language and the zone that she has when she reads it', async () => {
    const { family } = await enrolled({ locale: 'zh-CN' });
    await travelTo('2027-01-11T19:00:00+08:00', family);
    expect(mailTo(family)[0]!.text).toMatch(/^Lily 的「故事」将于 1月12日 周二 19:00 上课[^]*上海时间/);
    await school.db
      .updateTable('parents')
      .set({ locale: 'zh-TW', zoneId: 'America/Vancouver' })
      .where('id', '=', family.id)
      .execute();
    expect(await texts(family, 'REMINDER')).toEqual([
      'Lily 的「Stories」將於 1月12日 週二 04:00 上課，老師是 Hannah。',
    ]);
  });
});

test('a receipt and a comment each go once, and people’s words stay text', async () => {
  const { family, booked, teacherLogin } = await enrolled();
  const { id } = await family.buy(4);
  await family.call('POST /demo/pay', { rechargeId: id });
  await school.runJobs();
  expect(mailTo(family)).toMatchObject([
    { text: expect.stringContaining('We received $100.00. Thank you. Added to your balance: 4 lessons.') },
  ]);

  const meetingId = await meetingOf(school, booked[0]);
  for (const remark of ['Read <b>{child}</b> well.\r\n\nBravo!', 'Read very well.']) {
    school.setClock('2027-01-12T20:00:00+08:00');
    await teacherLogin.call('PUT /console/meeting/record', { meetingId, lessons: [taught(booked[0], remark)] });
    await travelTo('2027-01-12T20:01:00+08:00', family);
  }
  expect(mailTo(family)).toMatchObject([
    { html: expect.stringContaining('Read &#60;b&#62;{child}&#60;/b&#62; well.<br><br>Bravo!') },
  ]);
  expect(await texts(family, 'COMMENT')).toEqual([
    'Hannah gave Lily ★★★★★ for Stories on Tue 12 Jan. “Read very well.”',
  ]);
});

test('the inbox counts what is unread, and keeps what is switched off', async () => {
  const { family, booked } = await enrolled();
  const [receipt] = await inbox(family, 'RECEIPT');
  const { channel, topics } = await family.call('PUT /notice/switches', { topics: { COMMENT: false } });
  expect([channel, topics.COMMENT, topics.RECEIPT]).toEqual(['MAIL', false, true]);

  school.setClock(60);
  await finish(family, booked[0]);
  await school.runJobs();
  expect([mailTo(family), await family.call('GET /notice/countUnread')]).toEqual([[], { count: 2 }]);
  expect(await family.call('PUT /notice/read', { until: receipt!.createdDateTime })).toEqual({ count: 1 });

  await family.call('PUT /notice/switches', { topics: { COMMENT: true } });
  await finish(family, booked[1]);
  await school.runJobs();
  expect(subjectsTo(family)).toEqual(["Teacher's comment"]);
});

describe('when the school changes a lesson', () => {
  test('a closure is one mail, and so is taking it back', async () => {
    const { family } = await enrolled({ times: [TUESDAY, ['WEDNESDAY', '08:00'], ['MONDAY', '19:00']] });
    const owner = await logInAs(school, 'OWNER');
    const { id } = await owner.call('POST /console/timeOff', { firstDate: '2027-01-11', lastDate: '2027-01-24' });
    await school.runJobs();
    expect(subjectsTo(family)).toEqual(['Lesson cancelled (6)']);
    expect((await inbox(family, 'CANCELLATION'))[0]).toMatchObject({
      text: 'Lily’s Stories on Mon 11 Jan, 19:00 is cancelled. The school is closed. You are not charged.',
      link: '/schedule?date=2027-01-11',
    });

    await owner.call('DELETE /console/timeOff', { timeOffId: id });
    await school.runJobs();
    expect([subjectsTo(family), await inbox(family, 'CANCELLATION')]).toEqual([['Lesson back on (6)'], []]);
  });

  test('time off that is taken back before the mail leaves is never heard of', async () => {
    const { family, teacherId, teacherLogin } = await enrolled();
    const day = { teacherId, firstDate: '2027-01-12', lastDate: '2027-01-12' };
    const { id } = await teacherLogin.call('POST /console/timeOff', day);
    await teacherLogin.call('DELETE /console/timeOff', { timeOffId: id });
    await school.runJobs();
    expect([mailTo(family), (await family.call('POST /notice/list')).total]).toEqual([[], 1]);
  });

  test('a call-off and a cancellation by staff say why and what it costs, and her own says nothing', async () => {
    const { family, booked, teacherLogin } = await enrolled();
    const advisor = await logInAs(school, 'ADVISOR');
    await cancel(family, booked[2]);
    await travelTo('2027-01-12T18:00:00+08:00', family);
    await advisor.call('PUT /console/lesson/cancel', { arrangementId: booked[0]!.id, cancelReason: 'OTHERS' });
    const meetingId = await meetingOf(school, booked[1]);
    await teacherLogin.call('PUT /console/meeting/callOff', { meetingId, cancelReason: 'LEAVE_TEACHER' });
    expect(await texts(family, 'CANCELLATION')).toEqual([
      'Lily’s Stories on Tue 12 Jan, 19:00 is cancelled. This was at your family’s request. The lesson is charged.',
      'Lily’s Stories on Tue 19 Jan, 19:00 is cancelled. The teacher is away. You are not charged.',
    ]);
  });

  test('a group hears of its teacher’s time off', async () => {
    const family = await providers.signUp(school.url);
    await family.buy(6);
    const group = await addGroup(school);
    await start(family, group, [TUESDAY]);
    const owner = await logInAs(school, 'OWNER');
    await owner.call('POST /console/timeOff', { ...group, firstDate: '2027-01-19', lastDate: '2027-01-19' });
    expect(await texts(family, 'CANCELLATION')).toEqual([expect.stringMatching(/19 Jan.*The teacher is away/)]);
  });

  test('only the substitute who stays is announced, and both teachers hear', async () => {
    const { family, booked, courseId, teacherLogin } = await enrolled();
    await travelTo('2027-01-06T10:30:00+08:00');
    mailTo(teacherLogin);
    const advisor = await logInAs(school, 'ADVISOR');
    const substitutes = [];
    for (const nickname of ['Grace', 'Oliver']) {
      const teacherId = await addTeacher(school, [courseId], { nickname });
      substitutes.push(await logInAs(school, 'TEACHER', teacherId));
      await advisor.call('PUT /console/meeting/substitute', {
        meetingId: await meetingOf(school, booked[0]),
        teacherId,
      });
    }
    await travelTo('2027-01-06T10:45:00+08:00');
    expect([family, teacherLogin, ...substitutes].map((each) => mailTo(each).map(({ text }) => text))).toEqual([
      [expect.stringMatching(/^Oliver will teach Lily’s Stories on Tue 12 Jan, 19:00/)],
      [expect.stringMatching(/^Given to another teacher: Lily/)],
      [],
      [expect.stringMatching(/^Booked: Lily/)],
    ]);
  });

  test('a teacher hears nothing of a lesson that goes to a substitute and at once comes back', async () => {
    const { booked, courseId, teacherId: own, teacherLogin } = await enrolled();
    await travelTo('2027-01-06T10:30:00+08:00');
    mailTo(teacherLogin);
    const advisor = await logInAs(school, 'ADVISOR');
    const meetingId = await meetingOf(school, booked[0]);
    for (const teacherId of [await addTeacher(school, [courseId]), own])
      await advisor.call('PUT /console/meeting/substitute', { meetingId, teacherId });
    await travelTo('2027-01-06T10:45:00+08:00');
    expect(mailTo(teacherLogin)).toEqual([]);
  });

  test('a teacher’s new zone tells of the lessons that it shifts', async () => {
    school.setClock('2027-03-03T10:00:00+08:00');
    const { family, teacherId } = await enrolled();
    await changeTeacherZone(await school.context(), teacherId, 'America/New_York');
    expect((await texts(family, 'MOVE'))[0]).toBe(
      'Lily’s Stories has moved from Tue 16 Mar, 19:00 to Tue 16 Mar, 18:00.',
    );
  });
});

describe('a warning', () => {
  test('of low credit comes a week before the course would stop, and not after a top-up', async () => {
    const [short, toppedUp] = [(await enrolled({ lessons: 2 })).family, (await enrolled({ lessons: 2 })).family];
    await travelTo('2027-01-19T06:59:00+08:00', short);
    expect(await inbox(short, 'LOW_CREDIT')).toEqual([]);

    smtp.received.length = 0;
    smtp.refusals.push(toppedUp.email);
    await travelTo('2027-01-19T07:00:00+08:00', toppedUp);
    await toppedUp.buy(8);
    await travelTo('2027-01-20T07:00:00+08:00', short);
    await toppedUp.renew();
    expect([subjectsTo(short), subjectsTo(toppedUp)]).toEqual([['Your balance is running low'], ['Lessons added']]);
    expect([await texts(short, 'LOW_CREDIT'), await texts(toppedUp, 'LOW_CREDIT')]).toEqual([
      [expect.stringMatching(/^Add funds by Tue 26 Jan, 07:00 to keep Lily’s Stories going/)],
      [],
    ]);
  });

  test('of a lapsing hold comes once, and not for one that was started', async () => {
    const [idle, prompt] = [await providers.signUp(school.url), await providers.signUp(school.url)];
    await prompt.buy(20);
    const taken = await addClass(school);
    const id = await pick(prompt, taken, [['FRIDAY', '19:00']]);
    const idleId = await pick(idle, taken, [TUESDAY]);
    await travelTo('2027-01-06T10:10:00+08:00');
    await idle.toggle(idleId, taken.teacherId, 'MONDAY', '19:00');

    smtp.received.length = 0;
    smtp.refusals.push(prompt.email);
    await travelTo('2027-01-07T04:00:00+08:00', prompt);
    await prompt.call('PUT /enrollment/start', { id });
    for (const time of ['05:00', '10:05']) await travelTo(`2027-01-07T${time}:00+08:00`);
    expect([mailTo(idle), mailTo(prompt)]).toMatchObject([
      [{ text: expect.stringContaining('held until Thu 7 Jan, 10:00') }],
      [],
    ]);
  });

  test('of a suspended course’s hold comes days ahead', async () => {
    const { family, enrollmentId } = await enrolled();
    await family.call('PUT /enrollment/suspend', { id: enrollmentId });
    await travelTo('2027-01-16T21:59:00+08:00');
    expect(mailTo(family)).toEqual([]);
    await travelTo('2027-01-16T22:00:00+08:00');
    expect(subjectsTo(family)).toEqual(['Your times will soon be released']);
  });

  test('of a clock change comes two weeks ahead, once, and only where the time moves', async () => {
    school.setClock('2027-02-24T10:00:00+08:00');
    const newYork = { times: [['MONDAY', '07:00']] as Time[], teacher: { zoneId: 'America/New_York' } };
    const [moved, unmoved] = [(await enrolled(newYork)).family, (await enrolled()).family];
    await travelTo('2027-02-28T12:00:00+08:00', moved);
    expect(await inbox(moved, 'CLOCK_CHANGE')).toEqual([]);

    await travelTo('2027-03-01T19:00:00+08:00');
    expect(subjectsTo(moved)).toContain('The clocks are changing');
    await travelTo('2027-03-10T19:00:00+08:00', moved);
    await unmoved.renew();
    expect(subjectsTo(moved)).not.toContain('The clocks are changing');
    expect([await texts(moved, 'CLOCK_CHANGE'), await texts(unmoved, 'CLOCK_CHANGE')]).toEqual([
      ['From Mon 15 Mar, Lily’s Stories with Hannah is on Mon 19:00 your time, instead of Mon 20:00.'],
      [],
    ]);
  });
});

describe('a teacher', () => {
  const linesTo = (teacher: { email: string }) =>
    mailTo(teacher).map(({ text }) => text.match(/^(Booked|Moved|Cancelled): .*/gm));

  test('hears of bookings, moves and cancellations on her own clock, but not of a time rolling forward', async () => {
    const { family, booked, teacherLogin } = await enrolled({
      times: [['TUESDAY', '11:00']],
      teacher: { zoneId: 'Europe/London' },
    });
    await travelTo('2027-01-06T10:10:00+08:00');
    expect(linesTo(teacherLogin)).toEqual([[12, 19, 26].map((day) => `Booked: Lily, Stories, Tue ${day} Jan, 11:00.`)]);

    for (const hour of [17, 18])
      await family.call('PUT /arrangement/move', { ...booked[1]!, startDateTime: `2027-01-20T${hour}:00:00+08:00` });
    await cancel(family, booked[2]);
    await travelTo('2027-01-06T10:20:00+08:00');
    const changes = [
      'Moved: Lily, Stories, from Tue 19 Jan, 11:00 to Wed 20 Jan, 10:00.',
      'Cancelled: Lily, Stories, Tue 26 Jan, 11:00.',
    ];
    expect(linesTo(teacherLogin)).toEqual([changes]);
    const inConsole = await teacherLogin.call('GET /console/me/timetableChanges');
    expect(inConsole.slice(0, 2).map(({ text }) => text)).toEqual(changes);

    for (const day of [20, 21]) await travelTo(`2027-01-${day}T10:00:00+08:00`, family);
    expect([await family.bookedTimes(), mailTo(teacherLogin)]).toEqual([
      expect.arrayContaining(['2027-02-09T19:00']),
      [],
    ]);
  });

  test('hears of a lesson that a top-up pays for', async () => {
    const { family, teacherLogin } = await enrolled({ lessons: 2 });
    await travelTo('2027-01-06T10:10:00+08:00');
    mailTo(teacherLogin);
    await family.buy(2);
    await travelTo('2027-01-06T10:20:00+08:00');
    expect(linesTo(teacherLogin)).toEqual([['Booked: Lily, Stories, Tue 26 Jan, 19:00.']]);
  });

  test('hears nothing of lessons booked and withdrawn before the mail left', async () => {
    const { family, enrollmentId, teacherLogin } = await enrolled();
    await travelTo('2027-01-06T10:04:00+08:00');
    await family.call('PUT /enrollment/suspend', { id: enrollmentId });
    await travelTo('2027-01-06T11:00:00+08:00');
    expect([mailTo(teacherLogin), await teacherLogin.call('GET /console/me/timetableChanges')]).toEqual([[], []]);
  });
});

describe('delivery', () => {
  const receiptsOf = (family: Family) =>
    school.db
      .selectFrom('notices')
      .selectAll()
      .where('parentId', '=', family.id)
      .where('kind', '=', 'RECEIPT')
      .execute();

  async function owedReceipt() {
    const family = await providers.signUp(school.url);
    await family.buy(2);
    mailTo(family);
    return family;
  }

  test('backs off, and then shows the failure to staff without the address', async () => {
    const family = await owedReceipt();
    smtp.refusals.push(...Array<string>(10).fill(family.email));
    const waits = [];
    for (let attempt = 1; attempt <= 10; attempt++) {
      await sendDueNotices(await school.context(), 'MAIL');
      const [{ dueAt } = {}] = await receiptsOf(family);
      if (!dueAt) break;
      waits.push((dueAt.getTime() - (await school.context()).now.getTime()) / 60_000);
      school.setClock(dueAt.toISOString());
    }
    expect(waits).toEqual([1, 2, 4, 8, 16, 32, 64, 128, 256]);
    const { failedMessages } = await (await logInAs(school, 'ADVISOR')).call('GET /console/today/needs');
    expect(failedMessages.items.filter(({ familyId }) => familyId === family.id)).toMatchObject([
      { kind: 'RECEIPT', failure: expect.stringContaining('Try [hidden] later') },
    ]);
  });

  test('waits for a slow server outside any transaction, and leaves the rest for the next round', async () => {
    await school.runJobs();
    const families: Family[] = [];
    for (let count = 0; count < 3; count++) families.push(await owedReceipt());
    let open = () => {};
    smtp.gate.opened = new Promise((resolve) => (open = resolve));
    const sending = sendDueNotices(await school.context(), 'MAIL', { timeAllowed: 0 });
    await vi.waitFor(() => expect(smtp.gate.waiting).toBe(2), { timeout: 20_000 });
    expect(await families[0]!.call('PUT /notice/read')).toEqual({ count: 0 });
    open();
    await sending;
    expect(families.flatMap(mailTo)).toHaveLength(2);
    await school.runJobs();
    expect(families.flatMap(mailTo)).toHaveLength(1);
  });

  test('after days of downtime sends only what is still of use', async () => {
    const { family, booked, teacherLogin } = await enrolled();
    await family.buy(2);
    for (const lesson of booked.slice(0, 2)) {
      const meetingId = await meetingOf(school, lesson);
      await teacherLogin.call('PUT /console/meeting/callOff', { meetingId, cancelReason: 'LEAVE_TEACHER' });
    }
    await travelTo('2027-01-14T10:00:00+08:00', family);
    expect(mailTo(family)).toMatchObject([
      { subject: 'Lesson cancelled · Chalkbird', text: expect.stringContaining('19 Jan') },
    ]);
    expect((await family.call('POST /notice/list')).total).toBe(4);
  });

  test('takes up what a process had claimed when it died, and sends nothing to a locked family', async () => {
    const [family, locked] = [await owedReceipt(), await owedReceipt()];
    await lockAccount(await school.context(), locked.id);
    await claim(await school.context(), { channel: 'MAIL', parentId: family.id, teacherId: null, kind: 'RECEIPT' });
    await school.runJobs();
    expect(mailTo(family)).toEqual([]);
    await travelTo('2027-01-06T10:10:00+08:00');
    expect([subjectsTo(family), subjectsTo(locked)]).toEqual([['Lessons added'], []]);
  });

  test('texts only a parent with no address, and only of a lesson that is near', async () => {
    const [american, chinese] = [await enrolled(), await enrolled()];
    const mailed = (await enrolled()).family;
    await school.db.updateTable('parents').set({ mobile: '+12025550124' }).where('id', '=', mailed.id).execute();
    for (const [{ family, booked, teacherLogin }, mobile] of [
      [american, '+12025550123'],
      [chinese, '+8613912340000'],
    ] as const) {
      await school.db.updateTable('parents').set({ email: null, mobile }).where('id', '=', family.id).execute();
      await family.buy(2);
      const meetingId = await meetingOf(school, booked[1]);
      await teacherLogin.call('PUT /console/meeting/callOff', { meetingId, cancelReason: 'LEAVE_TEACHER' });
    }
    await school.runJobs();
    expect([twilio.sent, alibaba.sent]).toEqual([[], []]);

    await travelTo('2027-01-11T19:00:00+08:00');
    await travelTo('2027-01-17T19:00:00+08:00');
    expect(twilio.sent).toMatchObject([
      {
        To: '+12025550123',
        Body: expect.stringMatching(/^Chalkbird: Lily has Stories.* https:\/\/school.example\/arr/),
      },
      { Body: expect.stringContaining('Tue 19 Jan, 19:00 is cancelled') },
    ]);
    // It has no template for a cancellation.
    expect(alibaba.sent).toMatchObject([
      { PhoneNumbers: '8613912340000', TemplateParam: '{"child":"Lily","time":"2027-01-12 19:00"}' },
    ]);
  });

  test('an import’s context leaves no notice', async () => {
    const family = await owedReceipt();
    const id = await pick(family, await addClass(school), [TUESDAY]);
    const count = async () => (await school.db.selectFrom('notices').select('id').execute()).length;
    const before = await count();
    const quiet = withoutNotices(await school.context());
    await changeEnrollment(quiet, family.id, id, 'start');
    await notify(quiet, { parentId: family.id, kind: 'RECEIPT', cause: 'opening' });
    expect([await count(), (await family.bookedTimes()).length]).toEqual([before, 2]);
  });
});
