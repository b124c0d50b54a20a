import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { afterAll, beforeEach, describe, expect, test, vi } from 'vitest';
import type { Audience, Input } from '../../src/contract/api.ts';
import { addLink } from '../../src/server/modules/accounts/wechat-links.ts';
import { claimAnnouncement, listDueAnnouncements } from '../../src/server/modules/notices/outbox.ts';
import { sendDueAnnouncements } from '../../src/server/modules/notices/send-announcements.ts';
import { sendDueNotices } from '../../src/server/modules/notices/send-notices.ts';
import { noteReminders } from '../../src/server/modules/notices/timed-notices.ts';
import { countBacklog } from '../../src/server/views/school/backlog.ts';
import { start } from '../support/booking.ts';
import { logInAs } from '../support/console.ts';
import { startProviders } from '../support/fakes/providers.ts';
import { fakeWeChat, newOpenid } from '../support/fakes/wechat.ts';
import { newEmail, type Family, type SignUp } from '../support/family.ts';
import { useSchool } from '../support/school.ts';
import { addClass, addGroup, THURSDAY, TUESDAY } from '../support/staff.ts';
import { approveTemplates } from '../support/wechat-templates.ts';

const [providers, wechat] = await Promise.all([startProviders(), fakeWeChat()]);
const { smtp, twilio, alibaba } = providers;
const school = useSchool({
  env: {
    ...{ ...smtp.env, ...twilio.env, ...alibaba.env, ...wechat.env, PUBLIC_URL: 'https://school.example' },
    ...{ SMS_COUNTRIES: 'CN,US', ALIBABA_SMS_ANNOUNCEMENT_TEMPLATE: 'SMS_2' },
  },
});
afterAll(() => [providers, wechat].forEach((fake) => fake.close()));

const EVERYONE = { to: 'EVERYONE' } as const;
const WORDING = { kind: 'ANNOUNCEMENT', title: { en: 'Open day' }, body: { en: 'Come on Friday.' } } as const;
let staff: Awaited<ReturnType<typeof logInAs>>;

beforeEach(async () => {
  staff = await logInAs(school, 'OWNER');
  // "Everyone" is each test's own families.
  await sql`update parents set deleted_at = created_at; delete from notices; delete from wechat_templates`.execute(
    school.db,
  );
  await school.db.deleteFrom('announcements').execute();
});

const signUp = (hints?: SignUp) => providers.signUp(school.url, hints);
const draft = (fields: Partial<Input<'POST /console/announcement'>> = {}) => ({
  ...{ ...WORDING, audience: EVERYONE, requestId: randomUUID() },
  ...fields,
});
const announce = async (fields?: Parameters<typeof draft>[0]) =>
  (await staff.call('POST /console/announcement', draft(fields))).id;
const read = (announcementId: string) => staff.call('GET /console/announcement', { announcementId });
const nonZero = (counts: Record<string, number>) => Object.fromEntries(Object.entries(counts).filter(([, n]) => n));
const outcomes = async (id: string) => nonZero((await read(id)).outcomes);
const mailsTo = ({ email }: { email: string }) =>
  smtp.received.filter(({ to, subject }) => to.includes(email) && !/code|验证码|驗證碼|Lessons added/.test(subject));

async function inbox(family: Family) {
  const { objects } = await family.call('POST /notice/list');
  return objects
    .filter(({ kind }) => /ANNOUNCEMENT|PROMOTION/.test(kind))
    .map(({ title, text }) => `${title}: ${text}`);
}

describe('whom it reaches', () => {
  let numbers = 0;
  /** One family for each way of being reached, and of not being. */
  async function addEveryKind() {
    const names = ['follower', 'mailed', 'chinese', 'american', 'muted', 'locked'] as const;
    const families = {} as Record<(typeof names)[number], Family>;
    for (const name of names) families[name] = await signUp();
    const set = (name: keyof typeof families, values: object) =>
      school.db.updateTable('parents').set(values).where('id', '=', families[name].id).execute();
    for (const name of names) await set(name, { name, nameKey: name });
    await set('chinese', { email: null, mobile: `+861391234000${numbers}` });
    await set('american', { email: null, mobile: `+1202555016${numbers++}` });
    await set('locked', { locked: true });
    await families.muted.call('PUT /notice/switches', { topics: { ANNOUNCEMENT: false, PROMOTION: false } });
    const openid = newOpenid();
    await addLink(await school.context(), families.follower.id, openid);
    wechat.followers.add(openid);
    for (const fake of [wechat, alibaba, twilio]) fake.sent.length = 0;
    return families;
  }
  async function approve() {
    for (const template of approveTemplates(wechat)) await staff.call('PUT /console/wechatTemplate', template);
  }
  const preview = (kind: 'ANNOUNCEMENT' | 'PROMOTION', audience: Audience = EVERYONE) =>
    staff.call('POST /console/announcement/preview', { kind, audience });

  test('a school notice takes the channels that its preview counted', async () => {
    const families = await addEveryKind();
    expect(await preview('ANNOUNCEMENT')).toMatchObject({ channels: ['MAIL', 'SMS'], routes: { WECHAT: 0, MAIL: 2 } });
    await approve();
    const reach = await preview('ANNOUNCEMENT');
    expect(nonZero(reach.routes)).toEqual({ WECHAT: 1, MAIL: 1, SMS: 1, NO_ROUTE: 1, SWITCHED_OFF: 1, LOCKED: 1 });
    expect(reach.unreached.objects.map(({ name, reason }) => `${name} ${reason}`)).toEqual([
      'american NO_ROUTE',
      'locked LOCKED',
      'muted SWITCHED_OFF',
    ]);

    const id = await announce();
    await school.runJobs();
    expect(await outcomes(id)).toEqual({ WECHAT: 1, MAIL: 1, SMS: 1, INBOX_ONLY: 2, SWITCHED_OFF: 1 });
    expect([reach.inboxes, (await read(id)).inboxes]).toEqual([6, 6]);
    expect(wechat.sent).toMatchObject([
      {
        template_id: 'demo-announcement',
        data: { thing1: { value: 'Open day' }, thing2: { value: 'Come on Friday.' } },
      },
    ]);
    expect([alibaba.sent, twilio.sent]).toMatchObject([[{ TemplateParam: '{"title":"Open day"}' }], []]);
    expect(Object.values(families).map((family) => mailsTo(family).length)).toEqual([0, 1, 0, 0, 0, 0]);
    expect(await inbox(families.muted)).toEqual(['Open day: Come on Friday.']);

    await families.muted.call('PUT /notice/read', {});
    const listed = await staff.call('POST /console/announcement/family/list', {
      announcementId: id,
      outcome: 'SWITCHED_OFF',
    });
    expect([listed.objects, (await read(id)).seen]).toMatchObject([[{ name: 'muted', seen: true }], 1]);
  });

  test('a promotion never goes by WeChat or SMS, even when its mail bounces', async () => {
    const families = await addEveryKind();
    await approve();
    await school.db
      .updateTable('parents')
      .set({ mobile: '+8613912349999' })
      .where('id', '=', families.mailed.id)
      .execute();
    smtp.replies.set(families.mailed.email, [550, '5.1.1 No such mailbox']);
    const reach = await preview('PROMOTION');
    expect([nonZero(reach.routes), reach.inboxes]).toEqual([{ MAIL: 2, NO_ROUTE: 2, OPTED_OUT: 1, LOCKED: 1 }, 5]);

    const id = await announce({ kind: 'PROMOTION' });
    await school.runJobs();
    expect(await outcomes(id)).toEqual({ MAIL: 1, FAILED: 1, INBOX_ONLY: 3, OPTED_OUT: 1 });
    expect([wechat.sent, alibaba.sent, twilio.sent, await inbox(families.muted)]).toEqual([[], [], [], []]);
    expect(await countBacklog(await school.context()), 'not on Today').toMatchObject({ failedNotices: 0 });
  });

  test("a view's families are those that the view lists under its filters, when it goes", async () => {
    const [hers, books, others] = [await signUp(), await signUp(), await signUp()];
    for (const { id: familyId } of [hers, books])
      await staff.call('PUT /console/family/followUp', { familyId, advisorId: staff.id });
    const audience = { to: 'VIEW', view: 'NEVER_BOOKED', filters: { advisorId: staff.id } } as const;
    const { total } = await staff.call('POST /console/families/view', audience);
    expect([total, (await preview('ANNOUNCEMENT', audience)).families]).toEqual([2, 2]);

    const id = await announce({ audience, sendAt: '2027-01-06T10:01' });
    await books.buy(2);
    await start(books, await addClass(school), [TUESDAY]);
    school.setClock(60);
    await school.runJobs();
    expect((await Promise.all([hers, books, others].map(inbox))).map(({ length }) => length)).toEqual([1, 0, 0]);
    expect(await read(id)).toMatchObject({ audience, audienceNames: ['owner'] });
  });

  test("a group's and a teacher's families get one entry each, however many of their children are in it", async () => {
    const [twins, pupil, stranger] = [await signUp(), await signUp(), await signUp()];
    const [group, lessons] = [await addGroup(school), await addClass(school)];
    for (const family of [twins, pupil]) await family.buy(8);
    await start(twins, group, [TUESDAY]);
    await start(twins, group, [TUESDAY], (await twins.addChild({ nickname: 'Max' })).id);
    await start(pupil, lessons, [THURSDAY]);

    await announce({ audience: { to: 'GROUP', groupId: group.groupId }, title: { en: 'Group' } });
    const id = await announce({ audience: { to: 'TEACHER', teacherId: lessons.teacherId }, title: { en: 'Hers' } });
    expect(await Promise.all([twins, pupil, stranger].map(inbox))).toEqual([
      ['Group: Come on Friday.'],
      ['Hers: Come on Friday.'],
      [],
    ]);
    expect((await read(id)).audienceNames).toEqual(['Hannah']);

    const { teacherId } = await addClass(school);
    const refusalFor = (audience: Audience) => staff.refusal('POST /console/announcement', draft({ audience }));
    expect(await refusalFor({ to: 'TEACHER', teacherId })).toBe('ANNOUNCEMENT_TO_NOBODY');
    expect(await refusalFor({ to: 'GROUP', groupId: teacherId })).toBe('NOT_FOUND');
  });
});

describe('its words', () => {
  test('each family reads its own language, or the nearest that was written', async () => {
    const families = [await signUp(), await signUp({ locale: 'zh-CN' }), await signUp({ locale: 'zh-TW' })];
    await announce({ title: { en: 'Open day', 'zh-CN': '开放日' }, body: { en: 'Friday', 'zh-CN': '周五' } });
    school.setClock(1);
    await announce({ title: { en: '', 'zh-TW': '放假' }, body: { en: '', 'zh-TW': '週一' } });
    await school.runJobs();
    expect(await Promise.all(families.map(inbox))).toEqual([
      ['放假: 週一', 'Open day: Friday'],
      ['放假: 週一', '开放日: 周五'],
      ['放假: 週一', '开放日: 周五'],
    ]);
    expect(mailsTo(families[1]!).map(({ subject }) => subject.split(' · ')[0])).toEqual(['开放日', '放假']);

    const refusalFor = (fields: object) => staff.refusal('POST /console/announcement', draft(fields));
    expect(await refusalFor({ title: { en: 'Open day', 'zh-CN': '开放日' } })).toBe('ANNOUNCEMENT_INCOMPLETE');
    expect(await refusalFor({ title: { en: ' ' }, body: { en: '' } })).toBe('ANNOUNCEMENT_INCOMPLETE');
    expect(await refusalFor({ body: { en: 'x'.repeat(2001) } })).toBe('ANNOUNCEMENT_TOO_LONG');
  });

  test('what staff type stays text in the mail, its headers and the inbox', async () => {
    const family = await signUp();
    const body = '<a href="x">Tom & Co</a> {school} ${title}\n.\nBye';
    await announce({ title: { en: '=?utf-8?q?x?= <b>Hi</b>\r\nBcc: eve@example.com' }, body: { en: body } });
    await school.runJobs();
    const title = '=?utf-8?q?x?= <b>Hi</b> Bcc: eve@example.com';
    const [mail] = mailsTo(family);
    expect(mail).toMatchObject({ to: [family.email], subject: `${title} · Chalkbird` });
    expect([mail!.headers.has('bcc'), mail!.headers.has('list')]).toEqual([false, false]);
    expect(mail!.text).toContain(body);
    expect(mail!.html).not.toMatch(/<b>|<a href="x"/);
    expect(await inbox(family)).toEqual([`${title}: ${body}`]);
  });

  test('a test goes only to whoever asks, in each language that is written', async () => {
    const family = await signUp();
    const wording = {
      ...WORDING,
      title: { en: 'Open day', 'zh-CN': '开放日' },
      body: { en: 'Friday', 'zh-CN': '周五' },
    };
    await staff.call('POST /console/announcement/test', wording);
    await school.runJobs();
    expect(mailsTo(staff).map(({ subject }) => subject.split(' · ')[0])).toEqual(['[Test] Open day', '[测试] 开放日']);
    expect([mailsTo(family), await inbox(family)]).toEqual([[], []]);

    smtp.replies.set(staff.email, [550, '5.1.1 No such mailbox']);
    expect(await staff.send('POST /console/announcement/test', wording)).toMatchObject({
      code: 'TEST_NOT_SENT',
      message: expect.stringContaining('No such mailbox'),
    });
  });
});

describe('later', () => {
  const sendAt = '2027-01-07T09:30';

  test('it goes at its time as last changed, to the families of that time', async () => {
    const announcementId = await announce({ sendAt });
    const family = await signUp();
    await staff.call('PUT /console/announcement', { announcementId, title: { en: 'New' }, sendAt: '2027-01-08T09:30' });
    await school.travelTo('2027-01-08T09:29:00+08:00');
    expect([(await read(announcementId)).status, mailsTo(family)]).toEqual(['SCHEDULED', []]);

    await school.travelTo('2027-01-08T09:30:00+08:00');
    expect(mailsTo(family)).toMatchObject([{ subject: 'New · Chalkbird' }]);
    expect(await staff.refusal('POST /console/announcement/cancel', { announcementId })).toBe('ANNOUNCEMENT_SENT');
    expect(await staff.refusal('PUT /console/announcement', { announcementId, sendAt: null })).toBe(
      'ANNOUNCEMENT_SENT',
    );
  });

  test('it can be sent at once, or cancelled, and takes no time that is past', async () => {
    const family = await signUp();
    const [early, dropped] = [await announce({ sendAt }), await announce({ sendAt, title: { en: 'Dropped' } })];
    await staff.call('PUT /console/announcement', { announcementId: early, sendAt: null });
    expect(await inbox(family)).toHaveLength(1);
    for (let tap = 0; tap < 2; tap++)
      await staff.call('POST /console/announcement/cancel', { announcementId: dropped });
    await school.travelTo('2027-01-07T10:00:00+08:00');
    expect(mailsTo(family)).toMatchObject([{ subject: 'Open day · Chalkbird' }]);
    expect(await staff.refusal('PUT /console/announcement', { announcementId: dropped })).toBe('ANNOUNCEMENT_CANCELED');
    for (const unfit of [sendAt, '2072-01-07T09:30'])
      expect(await staff.refusal('POST /console/announcement', draft({ sendAt: unfit }))).toBe(
        'ANNOUNCEMENT_TIME_UNFIT',
      );
  });
});

describe('once', () => {
  test('two taps and two runs of the jobs give each family one entry and one mail', async () => {
    const families = [await signUp(), await signUp(), await signUp()];
    const twice = draft();
    await Promise.all([twice, twice].map((input) => staff.call('POST /console/announcement', input)));
    await announce({ sendAt: '2027-01-06T10:01', title: { en: 'Later' } });
    school.setClock(60);
    await Promise.all([school.runJobs(), school.runJobs()]);
    for (const family of families) expect([(await inbox(family)).length, mailsTo(family).length]).toEqual([2, 2]);
  });

  test('a send whose process died is unconfirmed and never repeated, and one that was refused is tried again', async () => {
    const families = [await signUp(), await signUp()];
    const id = await announce();
    const [cut, refused] = await listDueAnnouncements(await school.context(), 'MAIL');
    await claimAnnouncement(await school.context(), cut!.id, 'MAIL');
    const [cutFamily, refusedFamily] = [cut, refused].map((row) => families.find((each) => each.id === row!.parentId)!);
    smtp.refusals.push(refusedFamily!.email);
    await school.runJobs();
    expect(await outcomes(id)).toEqual({ WAITING: 2 });

    for (const time of ['10:11', '18:00']) await school.travelTo(`2027-01-06T${time}:00+08:00`);
    expect(await outcomes(id)).toEqual({ UNCONFIRMED: 1, MAIL: 1 });
    expect([mailsTo(cutFamily!).length, mailsTo(refusedFamily!).length]).toEqual([0, 1]);
    await cutFamily!.renew();
    expect(await inbox(cutFamily!)).toHaveLength(1);
    const told = await staff.call('POST /console/family/notice/list', { familyId: cutFamily!.id });
    expect(told.objects).toMatchObject([{ title: 'Open day', state: 'UNCONFIRMED' }]);
  });
});

test('while its mail hangs, a reminder and then a login code each reach the mail server, and it gives way', async () => {
  const families = [await signUp(), await signUp(), await signUp()];
  for (const family of families.slice(1)) {
    await family.buy(2);
    await start(family, await addClass(school), [TUESDAY]);
  }
  await school.travelTo('2027-01-11T18:59:00+08:00');
  const id = await announce();
  const earlier = smtp.received.length;
  let open!: () => void;
  smtp.gate.opened = new Promise((resolve) => (open = resolve));
  const atTheServer = (count: number) => vi.waitFor(() => expect(smtp.gate.waiting).toBe(count), 10_000);

  const announcing = sendDueAnnouncements(await school.context(), 'MAIL');
  await atTheServer(1);
  school.setClock(60);
  await noteReminders(await school.context());
  const reminding = sendDueNotices(await school.context(), 'MAIL');
  await atTheServer(2);
  const email = newEmail();
  const code = school.visitor.call('GET /email/sendAuthOtp', { email });
  await atTheServer(3);
  // From here on, only what had already arrived is let through.
  const openFirst = open;
  smtp.gate.opened = new Promise((resolve) => (open = resolve));
  openFirst();
  await Promise.all([announcing, code]);
  expect(await outcomes(id), 'a reminder is still to go').toEqual({ MAIL: 1, WAITING: 2 });

  open();
  await reminding;
  await school.runJobs();
  const subjects = smtp.received.slice(earlier).map(({ subject }) => /Open day|reminder|code/i.exec(subject)?.[0]);
  expect(subjects).toEqual(['Open day', 'reminder', 'code', 'reminder', 'Open day', 'Open day']);
});

describe('opting out', () => {
  async function promoted() {
    const family = await signUp();
    await announce({ kind: 'PROMOTION' });
    await school.runJobs();
    const [mail] = mailsTo(family);
    const { unsubscribe, ...others } = mail!.headers.get('list') as { unsubscribe: { url: string } };
    expect(others).toEqual({ 'unsubscribe-post': { name: 'List-Unsubscribe=One-Click' } });
    const isOn = async () => (await family.call('GET /notice/switches')).topics.PROMOTION;
    return { family, mail: mail!, isOn, url: unsubscribe.url.replace('https://school.example', school.url) };
  }

  test("a mail program's one click stops promotions and nothing else, and a filter's visit does not", async () => {
    const { family, url, isOn } = await promoted();
    const visit = await fetch(url, { redirect: 'manual' });
    expect([visit.headers.get('location'), await isOn()]).toEqual([expect.stringContaining('/unsubscribe?key='), true]);

    const form = new FormData();
    form.set('List-Unsubscribe', 'One-Click');
    for (const body of [form, new URLSearchParams({ 'List-Unsubscribe': 'One-Click' })]) {
      await family.call('PUT /notice/switches', { topics: { PROMOTION: true } });
      expect([(await fetch(url, { method: 'POST', body })).status, await isOn()]).toEqual([200, false]);
    }
    await announce({ kind: 'PROMOTION', title: { en: 'Sale' } });
    await announce({ title: { en: 'Closed' } });
    await school.runJobs();
    expect(mailsTo(family).map(({ subject }) => subject)).toEqual(['Open day · Chalkbird', 'Closed · Chalkbird']);
    expect(await inbox(family)).toHaveLength(2);
    expect((await family.call('GET /parent/data')).records.announcements).toHaveLength(2);
  });

  test("the mail's link needs no login, stops one that is on its way, and dies with the account", async () => {
    const { family, mail } = await promoted();
    const key = /unsubscribe\?key=(\S+)/.exec(mail.text)![1]!;
    const id = await announce({ kind: 'PROMOTION' });
    await school.visitor.call('POST /notice/unsubscribe', { key });
    await school.runJobs();
    expect([await outcomes(id), mailsTo(family).length]).toEqual([{ OPTED_OUT: 1 }, 1]);

    await family.call('POST /parent/deleteAccount', { forfeitedLessons: 0 });
    expect(await school.visitor.refusal('POST /notice/unsubscribe', { key })).toBe('NOT_FOUND');
    expect(await outcomes(id)).toEqual({});
  });
});
