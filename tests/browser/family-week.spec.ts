import type { Page } from '@playwright/test';
import { cancel, finish } from '../support/booking.ts';
import { findCourse, startCourse } from '../support/demo-courses.ts';
import type { Family } from '../support/family.ts';
import { expectAccessible } from './support/accessibility.ts';
import { logInToConsole } from './support/console.ts';
import { expect, logIn, test, toast } from './support/fixtures.ts';
import { button, heading } from './support/roles.ts';

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
const radio = (page: Page, name: string | RegExp) => page.getByRole('radio', { name });

/** Enrolls a child in Story Time, and finds one of its teachers. */
async function enrollWith(family: Family, nickname: string, studentId?: string) {
  const courseId = (await findCourse(family, 'Story Time')).id;
  const { objects } = await family.call('POST /teacher/detail/list', {
    searcher: { field: 'nickname', keyword: nickname },
  });
  return { id: await family.enroll(courseId, studentId), teacherId: objects[0]!.id };
}

async function fillLeave(page: Page, first: string, last: string) {
  await page.getByLabel('First day').fill(first);
  await page.getByLabel('Last day').fill(last);
  await button(page, 'See the lessons affected').click();
}

test("a teacher is found by time, and her slots tell of a sibling's lesson and of the clock change", async ({
  page,
  school,
}) => {
  const family = await school.signUp({ lessons: 2 });
  const max = await enrollWith(family, 'Amelia', (await family.addChild({ nickname: 'Max' })).id);
  // 14:00 on Thursday in Shanghai. Only the London teachers work then.
  await family.toggle(max.id, max.teacherId, 'THURSDAY', '06:00');
  const lily = await enrollWith(family, 'Henry');
  await logIn(page, family);
  await page.goto(`/arrange/${lily.id}?until=teatime`);

  await button(page, 'Days and hours').click();
  await page.getByRole('checkbox', { name: 'Thursday' }).check();
  await page.getByRole('combobox', { name: 'From' }).selectOption('14:00');
  await page.getByRole('combobox', { name: 'Until' }).selectOption('15:00');
  await expectAccessible(page);
  await button(page, 'Show teachers').click();
  await expect(button(page, 'Days and hours: Thu · 14:00–15:00')).toBeVisible();
  await page.reload();
  const cards = page.getByRole('list', { name: 'Teachers' }).getByRole('listitem');
  await expect(cards).toHaveText([/Oliver/, /Sophie/, /Amelia.*Thu14:30 $/, /Henry.*Thu14:00 14:30 $/]);

  await link(page, 'Henry').click();
  await expect(page.getByRole('tab', { name: 'Thursday', selected: true })).toBeVisible();
  await expect(button(page, '14:00 Max in class Available')).toBeEnabled();
  await expect(page.getByText(/^From 1\sApr, all are an hour earlier$/)).toBeVisible();
  await expectAccessible(page);
  await button(page, '14:30 Available').click();
  await button(page, 'Start').click();
  await expect(toast(page)).toHaveText('Course started');
  await page.goto('/schedule?date=2027-03-15');
  await expect(page.getByText('Lily · Story Time From Thu 1 Apr, 13:30 (was Thu 14:30)')).toBeVisible();
  await expectAccessible(page);
  for (const { id } of [max, lily]) await family.call('PUT /enrollment/cancel', { id });
});

test('a lesson is moved in place of being cancelled, and a cancelled one is made up', async ({ page, school }) => {
  const [family, rival] = [await school.signUp({ lessons: 2 }), await school.signUp({ lessons: 2 })];
  const lily = await enrollWith(family, 'Daniel');
  const theirs = await enrollWith(rival, 'Daniel');
  // Tuesday and Wednesday at 09:00 in Shanghai.
  await family.toggle(lily.id, lily.teacherId, 'MONDAY', '18:00');
  await rival.toggle(theirs.id, lily.teacherId, 'TUESDAY', '18:00');
  await family.call('PUT /enrollment/start', lily);
  await rival.call('PUT /enrollment/start', theirs);
  await logIn(page, family);
  await page.goto('/schedule?date=2027-01-12');
  await expect(link(page, 'Move to another time')).toBeVisible();
  await button(page, 'Cancel').click();
  await link(page, 'Move it to another time instead').click();

  await radio(page, 'Thu 14 Jan').check();
  await radio(page, '10:00').click();
  await expectAccessible(page);
  const taken = { id: (await rival.lessons())[0]!.id, startDateTime: '2027-01-14T10:00:00+08:00' };
  await rival.call('PUT /arrangement/move', taken);
  await button(page, 'Move to Thu 14 Jan, 10:00').click();
  await expect(toast(page)).toContainText('no longer open');
  await expect(radio(page, '10:00')).toHaveCount(0);
  await expect(button(page, 'Choose a time')).toBeDisabled();
  await radio(page, '10:30').click();
  await button(page, 'Move to Thu 14 Jan, 10:30').click();
  await expect(page).toHaveURL('/schedule?date=2027-01-14');
  await expect(page.getByRole('listitem')).toContainText(/10:30.*Moved/);

  // Its credit goes to 26 January, so a make-up after that has none.
  const cancelled = await cancel(family, (await family.lessons())[0]);
  await page.goto(`/arrangement/${cancelled.id}`);
  await link(page, 'Book a make-up lesson').click();
  await radio(page, 'Tue 26 Jan').check();
  await radio(page, '11:00').click();
  await button(page, 'Book Tue 26 Jan, 11:00').click();
  await expect(page.getByRole('alert')).toContainText('Your balance is insufficient');
  await link(page, 'Add Funds').click();
  await expect(page).toHaveURL(/\/recharge\?redirect=/);
  await family.buy(2);
  await page.goto(new URL(page.url()).searchParams.get('redirect')!);
  await button(page, 'Book Tue 26 Jan, 11:00').click();
  await expect(toast(page)).toHaveText('Make-up lesson booked');
  expect(await family.bookedTimes()).toEqual(['2027-01-19T09:00', '2027-01-26T09:00', '2027-01-26T11:00']);

  await page.goto(`/move/${cancelled.id}`);
  await expect(heading(page, 'This lesson already has a make-up. Move that one instead.')).toBeVisible();
  await family.call('PUT /enrollment/cancel', lily);
  await rival.call('PUT /enrollment/cancel', theirs);
});

test.describe(() => {
  test.use({ ownSchool: true });

  test("an enrollment shows its lesson and the teacher's comments in order", async ({ page, school }) => {
    const family = await school.signUp({ lessons: 4 });
    const { lessons, course, enrollmentId } = await startCourse(family, 'Story Time');
    await finish(family, lessons[0]);
    await finish(family, lessons[1]);
    await logIn(page, family);
    await page.goto('/enrollments');
    await link(page, `Lesson 3 of ${course.lessonCount}`).click();

    const comments = page.getByRole('list', { name: 'Comments' }).getByRole('listitem');
    await expect(comments).toHaveText([/^Lesson 1:/, /^Lesson 2:/]);
    await expect(comments.first()).toContainText((await family.lessons())[0]!.remark!);
    await page.getByRole('tab', { name: 'Latest first' }).click();
    await expect(comments).toHaveText([/^Lesson 2:/, /^Lesson 1:/]);
    await page.getByRole('tab', { name: 'Lessons' }).click();
    await expect(page.getByRole('listitem').filter({ hasText: /Done$/ })).toHaveText([/^1\D/, /^2\D/]);
    await family.call('PUT /enrollment/cancel', { id: enrollmentId });
  });

  test('leave is previewed with its charge, shows past the horizon, and is undone', async ({ page, school }) => {
    const family = await school.signUp({ lessons: 8 });
    await family.addChild({ nickname: 'Max' });
    const lily = await enrollWith(family, 'Daniel');
    await family.toggle(lily.id, lily.teacherId, 'MONDAY', '18:00');
    await family.call('PUT /enrollment/start', lily);
    await family.call('POST /demo/clock', { now: '2027-01-11T20:50:00+08:00' });
    await family.renew();
    await logIn(page, family);
    await page.goto('/me');
    await link(page, 'Holiday leave').click();

    await fillLeave(page, '2027-01-12', '2027-02-09');
    await expect(page.getByText('Choose at most 28 days')).toBeVisible();
    await radio(page, 'Lily').check();
    await fillLeave(page, '2027-01-12', '2027-02-08');
    const sheet = page.getByRole('dialog');
    await expect(sheet).toContainText('Nothing is taken from your balance.');

    // The first lesson comes inside the cutoff while she reads.
    await family.call('POST /demo/clock', { now: '2027-01-11T21:10:00+08:00' });
    await button(page, 'Take leave').click();
    await expect(sheet.getByRole('alert')).toContainText('Things have changed');
    await expect(sheet.getByRole('listitem')).toHaveText([
      /^Cancelled.*12 Jan.*Uses 1 lesson/,
      /^Skipped.*19 Jan.*26 Jan.*2 Feb.*not charged/,
    ]);
    await expect(sheet).toContainText('does not come back if you undo the leave');
    await expectAccessible(page);
    await button(page, 'Take leave and use 1 lesson').click();
    await expect(page.getByRole('list', { name: 'Your leave' })).toContainText('12 Jan – 8 FebLily');
    expect((await family.me()).balanceLessons).toBe(7);

    await page.goto('/schedule?date=2027-01-19');
    await expect(page.getByText('On holiday leave. You are not charged.')).toBeVisible();
    await page.goto('/schedule?date=2027-02-08');
    await link(page, 'Lily is on leave: 12 Jan – 8 Feb').click();
    await button(page, 'Undo').click();
    await button(page, 'Undo leave').click();
    await expect(toast(page)).toHaveText('Leave undone');
    expect(await family.bookedTimes()).toEqual(['2027-01-19T09:00', '2027-01-26T09:00']);

    const staff = await logInToConsole(page, school.url, 'advisor');
    const { meetings } = await staff.call('GET /console/teaching/week', {
      teacherId: lily.teacherId,
      date: '2027-01-19',
    });
    const { teacherId } = await enrollWith(await school.signUp(), 'Chloe');
    await staff.call('PUT /console/meeting/substitute', { meetingId: meetings[0]!.id, teacherId });
    await page.goto('/schedule?date=2027-01-19');
    await expect(page.getByRole('listitem')).toContainText('with ChloeSubstitute teacher');
  });
});
