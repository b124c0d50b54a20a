import { afterEach, expect, test } from 'vitest';
import { RULE_NAMES, RULES } from '../../src/contract/school-rules.ts';
import { DEFAULT_SETTINGS } from '../../src/server/platform/settings.ts';
import { start } from '../support/booking.ts';
import { logInAs } from '../support/console.ts';
import { useSchool } from '../support/school.ts';
import { addCard, addClass } from '../support/staff.ts';

const school = useSchool();
afterEach(() => school.db.updateTable('school').set({ settings: {} }).execute());

test('the checklist follows the set-up, and is ready without its optional steps', async () => {
  const owner = await logInAs(school, 'OWNER');
  const toDo = async () => {
    const { ready, steps } = await owner.call('GET /console/setup');
    return { ready, left: steps.filter(({ done }) => !done).map(({ step }) => step) };
  };
  expect(await toDo()).toEqual({
    ready: false,
    left: ['advisor', 'course', 'teacher', 'slots', 'card', 'staff', 'import'],
  });

  await addClass(school);
  await addCard(school, { published: false });
  await owner.call('PUT /console/settings', {
    advisor: { name: { en: '' }, email: 'emma@example.com', phone: null, qrCode: null },
  });
  expect(await toDo()).toEqual({ ready: false, left: ['card', 'staff', 'import'] });
  await addCard(school);
  expect(await toDo()).toEqual({ ready: true, left: ['staff', 'import'] });
});

test('an owner can change every setting, within its bounds', async () => {
  const owner = await logInAs(school, 'OWNER');
  const settings = await owner.call('GET /console/settings');
  expect(Object.keys(settings).sort()).toEqual(Object.keys(DEFAULT_SETTINGS).sort());
  expect(await owner.refusal('PUT /console/settings', settings)).toBeUndefined();

  for (const name of RULE_NAMES) {
    for (const value of [RULES[name].min - 1, RULES[name].max + 1, RULES[name].min + 0.005])
      expect(await owner.send('PUT /console/settings', { [name]: value })).toMatchObject({
        code: 'MALFORMED',
        data: { field: name },
      });
  }
  for (const bound of ['min', 'max'] as const) {
    const rules = Object.fromEntries(RULE_NAMES.map((name) => [name, RULES[name][bound]]));
    await owner.call('PUT /console/settings', rules);
    expect(await owner.call('GET /console/settings')).toEqual({ ...settings, ...rules });
    expect((await school.visitor.call('GET /school/info')).rules).toEqual({ ...rules, missedLessonShare: undefined });
  }
  expect(await owner.refusal('PUT /console/settings', { zoneId: 'Mars/Olympus' })).toBe('UNKNOWN_ZONE');
  expect((await owner.send('PUT /console/settings', { noticeHour: 3 })).data).toEqual({ field: 'noticeHour' });
});

test('parents get the new name, advisor and sign-up coupon', async () => {
  const owner = await logInAs(school, 'OWNER');
  const advisor = { name: { en: 'Emma' }, email: null, phone: '+1 202 555 0142', qrCode: null };
  await owner.call('PUT /console/settings', { name: { en: 'Owl', 'zh-TW': '貓頭鷹' }, advisor, scholarship: 19.99 });
  const family = await school.signUp({ locale: 'zh-TW' });
  expect(await family.call('GET /school/info')).toMatchObject({
    name: '貓頭鷹',
    advisor: { ...advisor, name: 'Emma' },
  });
  expect(
    await school.db.selectFrom('acquiredCoupons').select('value').where('parentId', '=', family.id).execute(),
  ).toEqual([{ value: 1999 }]);
});

test('the horizon stays a week beyond the notice, also when two owners save at once', async () => {
  const [first, second] = [await logInAs(school, 'OWNER'), await logInAs(school, 'OWNER')];
  const answers = await Promise.all([
    first.refusal('PUT /console/settings', { noticeHours: 72 }),
    second.refusal('PUT /console/settings', { horizonDays: 9 }),
  ]);
  expect(answers.sort()).toEqual(['NOTICE_REACHES_HORIZON', undefined]);
});

test('a new horizon reaches every family at the next tick, and a shorter one takes no lesson away', async () => {
  const owner = await logInAs(school, 'OWNER');
  const family = await school.signUp({ lessons: 10 });
  await owner.call('PUT /console/settings', { horizonDays: 8 });
  await start(family, await addClass(school), [['SUNDAY', '19:00']]);
  expect(await family.bookedTimes()).toEqual([]);

  for (const horizonDays of [28, 8]) {
    await owner.call('PUT /console/settings', { horizonDays });
    await school.runJobs();
    expect(await family.bookedTimes()).toEqual(['2027-01-17T19:00', '2027-01-24T19:00', '2027-01-31T19:00']);
  }
});

test("a page shows the school's wording in sections, and the built-in text once emptied", async () => {
  const owner = await logInAs(school, 'OWNER');
  const read = async (language: string) =>
    (await school.visitor.send('GET /school/page', { page: 'TERMS' }, { 'Accept-Language': language })).data;
  const word = (body: { en: string; 'zh-CN'?: string }) => owner.refusal('PUT /console/page', { page: 'TERMS', body });

  await word({
    en: '#1 in town.\r\n\r\n## Fees\nIf a < b, write to <a@example.com>.\n  Ask us. ',
    'zh-CN': '＃费用\n请咨询。',
  });
  const english = [
    { heading: null, paragraphs: ['#1 in town.'] },
    { heading: 'Fees', paragraphs: ['If a < b, write to <a@example.com>.', 'Ask us.'] },
  ];
  expect(await read('en')).toEqual(english);
  expect(await read('zh-TW')).toEqual(english);
  expect(await read('zh-CN')).toEqual([{ heading: '费用', paragraphs: ['请咨询。'] }]);
  expect(await school.visitor.call('GET /school/page', { page: 'PRIVACY' })).toEqual([]);

  expect(await word({ en: '<h1>Fees</h1>' })).toBe('PAGE_NEEDS_PLAIN_TEXT');
  expect(await read('en')).toEqual(english);
  await word({ en: ' \n' });
  expect(await read('zh-CN')).toEqual([]);
});
