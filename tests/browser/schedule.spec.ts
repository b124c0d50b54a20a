import type { Page } from '@playwright/test';
import type { Arrangement } from '../../src/contract/api.ts';
import { startCourse } from '../support/demo-courses.ts';
import type { Family } from '../support/family.ts';
import { expectAccessible } from './support/accessibility.ts';
import { expect, logIn, test, toast } from './support/fixtures.ts';
import { button } from './support/roles.ts';

const MINUTE_MS = 60_000;

const dayOf = (lesson: Arrangement) => `/schedule?date=${lesson.startDateTime.slice(0, 10)}`;

test('the schedule opens on today, pages by week, and points to the next lesson', async ({ page, school }) => {
  const family = await school.signUp({ lessons: 2 });
  await logIn(page, family);
  await page.goto('/schedule?date=2027-02-30');
  await expect(page.getByRole('tab')).toHaveText(['Mon 4', 'Tue 5', 'Wed 6', 'Thu 7', 'Fri 8', 'Sat 9', 'Sun 10']);
  await expect(page.getByRole('tab', { selected: true })).toHaveAccessibleName(/6 Jan, Today/);
  await expect(page.getByText('Shanghai time')).toBeVisible();
  await expect(page.getByText('No lessons on this day')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Browse courses' })).toBeVisible();
  await button(page, 'Previous week').click();
  await expect(page.getByText('28 Dec–3 Jan')).toBeVisible();
  await button(page, 'Today').click();
  await expect(page.getByText('4–10 Jan')).toBeVisible();

  const { lessons } = await startCourse(family, 'Story Time');
  await pullDown(page);
  await button(page, /^Next lesson/).click();
  await expect(page).toHaveURL(dayOf(lessons[0]!));
  await expect(page.getByText('11–17 Jan')).toBeVisible();
  await expect(page.getByRole('listitem')).toContainText(lessons[0]!.startDateTime.slice(11, 16));
  await expect(page.getByRole('listitem')).toContainText('Lily · Story Time');

  // Two credits pay for two weeks of the three that are booked ahead.
  await button(page, 'Next week').click();
  await expect(page.getByText('18–24 Jan')).toBeVisible();
  await button(page, 'Next week').click();
  await expect(page.getByText('Your balance does not cover this lesson.')).toBeVisible();
  await page.getByRole('link', { name: 'Add Funds' }).click();
  await expect(page).toHaveURL(/\/recharge\?redirect=%2Fschedule/);
});

test('a booked lesson can be joined, or cancelled free for a reason', async ({ page, school, context }) => {
  const family = await school.signUp({ lessons: 4 });
  const lesson = (await startCourse(family, 'Story Time')).lessons[0]!;
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await logIn(page, family);
  await page.goto(dayOf(lesson));
  await expect(button(page, 'Review')).toBeDisabled();

  await button(page, 'Join class').click();
  const sheet = page.getByRole('dialog');
  await expect(sheet).toContainText('log in to the learning center with a PC or Pad');
  await expect(sheet).toContainText(lesson.classroomUrl!);
  await expect(sheet.getByRole('link', { name: 'Pair a tablet or computer' })).toHaveAttribute('href', '/pair');
  await expect(sheet).not.toContainText('Download Classroom');
  await expectAccessible(page);
  await button(page, 'Copy Classroom link').click();
  await expect(toast(page)).toHaveText('Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(lesson.classroomUrl);
  await expect(sheet.getByRole('link', { name: 'Watch the lesson' })).toHaveAttribute(
    'href',
    `/learn/watch/${lesson.id}`,
  );
  await page.keyboard.press('Escape');

  await button(page, 'Cancel').click();
  await expect(sheet.getByRole('radio')).toHaveCount(5);
  await expect(sheet).toContainText('Free to cancel until');
  await page.setViewportSize({ width: 320, height: 568 });
  await button(page, 'Cancel for free').click();
  await expect(sheet.getByText('Must select')).toBeInViewport();
  await expectAccessible(page);
  await sheet.getByRole('radio', { name: 'Student on leave' }).check();
  await button(page, 'Cancel for free').click();
  await expect(toast(page)).toHaveText('Lesson cancelled');
  await expect(page.getByRole('listitem')).toContainText('Student on leave · No charge');
  for (const name of ['Join class', 'Review', 'Cancel']) await expect(button(page, name)).toBeDisabled();
  expect((await family.me()).balanceLessons).toBe(4);
});

test('a finished lesson is reviewed once', async ({ page, school }) => {
  const family = await school.signUp({ lessons: 4 });
  const [lesson, second] = (await startCourse(family, 'Story Time')).lessons as [Arrangement, Arrangement];
  for (const { id } of [lesson, second]) await family.call('POST /demo/finish', { arrangementId: id });
  await logIn(page, family);
  await page.goto(dayOf(lesson));
  await expect(button(page, 'Join class')).toBeDisabled();
  await expect(button(page, 'Cancel')).toBeDisabled();
  await button(page, 'Review').click();

  const feedback = page.getByRole('textbox', { name: 'Feedback' });
  await feedback.fill('a'.repeat(101));
  await button(page, 'Review').click();
  await expect(page.getByText('Must select')).toBeVisible();
  await expect(page.getByText('Please keep it to 100 characters')).toBeVisible();
  await expectAccessible(page);
  await feedback.fill(` ${'🦊'.repeat(100)} `);
  await expect(page.getByText('100/100')).toBeVisible();
  await page.getByRole('radio', { name: '3 out of 5 stars' }).check();
  await page.keyboard.press('ArrowRight');
  await button(page, 'Review').click();
  await expect(toast(page)).toHaveText('Thank you for your review');
  await expect(page).toHaveURL(dayOf(lesson));
  await expect(button(page, 'Review')).toBeDisabled();
  expect(await family.call('GET /arrangement/findById', lesson)).toMatchObject({ rank: 4, feedback: '🦊'.repeat(100) });

  await page.goto(`/reviewArrangement/${second.id}`);
  await page.getByRole('radio', { name: '2 out of 5 stars' }).check();
  await family.call('PUT /arrangement/review', { id: second.id, rank: 5 });
  await button(page, 'Review').click();
  await expect(page.getByRole('alert')).toContainText(/already/i);
  await expect(page.getByRole('heading', { name: 'You have reviewed this lesson' })).toBeVisible();
});

test('the history filters by status and reason, and opens a lesson in four tabs', async ({ page, school }) => {
  const family = await school.signUp({ lessons: 4 });
  const { lessons, teacher } = await startCourse(family, 'Story Time');
  await family.call('POST /demo/finish', { arrangementId: lessons[0]!.id });
  const finished = await family.call('PUT /arrangement/review', { id: lessons[0]!.id, rank: 3, feedback: 'Fun!' });
  await family.call('PUT /arrangement/cancel', { id: lessons[1]!.id, cancelReason: 'LEAVE_TEACHER' });
  await logIn(page, family);
  await page.goto('/arrangements');
  const cards = page.getByRole('listitem');
  await expect(cards).toContainText(['Booked', 'Cancelled', 'Finished']);

  await page.getByLabel('Cancel reason').selectOption('Student absent');
  await expect(page.getByText('No lessons match these filters')).toBeVisible();
  await page.getByLabel('Cancel reason').selectOption('Teacher on leave');
  await expect(cards).toHaveText([/Teacher on leave/]);
  await page.getByLabel('Status').selectOption('Finished');
  await expect(page).toHaveURL('/arrangements?status=FINISHED');
  await expect(cards).toHaveCount(1);
  for (const text of ['25 min', 'One-to-one', teacher.nickname, finished.lessonFullName, finished.remark!, 'Fun!']) {
    await expect(cards).toContainText(text);
  }

  await cards.getByRole('link').click();
  const panel = page.getByRole('tabpanel');
  await expect(panel).toContainText(finished.courseFullName);
  await expect(panel).toContainText('1 lesson used');
  await page.getByRole('tab', { name: 'Teacher comment' }).click();
  await expect(panel).toContainText(finished.remark!);
  await page.getByRole('tab', { name: 'Student review' }).click();
  await expect(panel.getByRole('img', { name: '3 out of 5 stars' })).toBeVisible();
  await page.getByRole('tab', { name: 'Recordings' }).click();
  await expect(panel.getByLabel('Recording 1')).toHaveAttribute(
    'src',
    new URL(finished.recordings[0]!, school.url).href,
  );
  await button(page, 'Back').click();
  await expect(page).toHaveURL('/arrangements?status=FINISHED');
});

test.describe('as time passes', () => {
  test.use({ ownSchool: true });

  const moveClock = (family: Family, instant: string, minutes: number) =>
    family.call('POST /demo/clock', { now: new Date(Date.parse(instant) + minutes * MINUTE_MS).toISOString() });

  test('a cancellation that has become late is charged only once she has seen that', async ({ page, school }) => {
    const family = await school.signUp({ lessons: 4 });
    const lesson = (await startCourse(family, 'Story Time')).lessons[0]!;
    await moveClock(family, lesson.freeCancelUntil, -10);
    await family.renew();
    await logIn(page, family);
    await page.goto(`/arrangement/${lesson.id}`);
    await expect(page.getByText('Booked · in 12 h')).toBeVisible();
    await button(page, 'Cancel').click();
    await page.getByRole('radio', { name: 'Other reason' }).check();

    await moveClock(family, lesson.freeCancelUntil, 10);
    await button(page, 'Cancel for free').click();
    await expect(page.getByRole('dialog')).toContainText('Cancelling now uses 1 lesson from your balance.');
    expect((await family.me()).balanceLessons).toBe(4);
    await expectAccessible(page);

    await button(page, 'Cancel and use 1 lesson').click();
    await expect(toast(page)).toHaveText('Lesson cancelled');
    await expect(page.getByRole('tabpanel')).toContainText('1 lesson used');
    expect((await family.me()).balanceLessons).toBe(3);
  });

  test('a late trial is given up for good, and an empty balance raises the banner', async ({ page, school }) => {
    const family = await school.signUp({ lessons: 2 });
    const { lessons } = await startCourse(family, 'Story Time');
    for (const { id } of lessons) await family.call('POST /demo/finish', { arrangementId: id });
    await moveClock(family, lessons[1]!.startDateTime, 7 * 24 * 60);
    await family.renew();
    const trial = (await startCourse(family, 'Hello English')).lessons[0]!;
    await moveClock(family, trial.freeCancelUntil, 1);
    await family.renew();
    await logIn(page, family);
    await page.goto(dayOf(trial));
    await expect(page.getByText('Your account balance is insufficient, please recharge in time')).toBeVisible();

    await button(page, 'Cancel').click();
    await expect(page.getByRole('dialog')).toContainText('uses up this trial');
    await page.getByRole('radio', { name: 'Student absent' }).check();
    await family.buy(2);
    await button(page, 'Cancel and give up the trial').click();
    await expect(toast(page)).toHaveText('Lesson cancelled');
    await page.getByRole('link', { name: 'Restart your suspended course' }).click();
    await expect(page).toHaveURL('/enrollments?status=SUSPENDED');
  });
});

async function pullDown(page: Page) {
  const finger = await page.context().newCDPSession(page);
  await finger.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 100, y: 240 }] });
  for (const y of [300, 360, 420]) {
    await finger.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: 100, y }] });
  }
  await expect(page.locator('[data-armed=true]')).toBeVisible();
  await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}
