import type { Page } from '@playwright/test';
import { start } from '../support/booking.ts';
import { findCourse } from '../support/demo-courses.ts';
import { expectAccessible } from './support/accessibility.ts';
import { DESKTOP, logInToConsole } from './support/console.ts';
import { answer, listed, openFamily, press } from './support/console-family.ts';
import { expect, logIn, test, toast } from './support/fixtures.ts';

test.use({ ownSchool: true });

const cell = (page: Page, name: RegExp) => page.getByRole('table', { name: 'Timetable' }).getByRole('button', { name });

test.describe('at a desk', () => {
  test.use(DESKTOP);

  test('staff book, move, hand on and open a lesson from the timetable', async ({ page, school }) => {
    await logInToConsole(page, school.url, 'advisor');
    await page.goto('/console/timetable?date=2027-01-12');
    await expect(cell(page, /open$/).first()).toBeVisible();
    // A group that nobody has joined meets then too, and is not counted.
    await expect(cell(page, /^Sat 16 Jan 10:00: Jasper · Maya, /)).toBeVisible();
    const night = page.getByRole('rowheader', { name: '00:00' });
    await expect(night).toBeHidden();
    await expectAccessible(page);
    await page.getByLabel('Show hours with no lesson').check();
    await expect(night).toBeVisible();
    await page.getByLabel('Whose week').selectOption({ label: 'Hannah' });
    const hours = page.getByRole('table', { name: 'Hours this week' }).getByRole('row');
    await expect(hours).toHaveCount(2);
    const filled = hours.last().getByRole('cell').nth(2);
    const before = Number(await filled.innerText());

    const dialog = page.getByRole('dialog');
    const open = cell(page, /: Open$/).first();
    const when = (await open.getAttribute('aria-label'))!.replace(': Open', '');
    await open.focus();
    await page.keyboard.press('Enter');
    const pupil = dialog.getByRole('option', { name: /^Lily · Story Time/ });
    await dialog.getByLabel('Child and course').selectOption(await pupil.getAttribute('value'));
    await expect(listed(page, 'Booked: 1')).toHaveText([/Lily · Hannah.* · an extra lesson$/]);
    await expectAccessible(page);
    await answer(page, 'Book a lesson');
    const booked = cell(page, new RegExp(`^${when}: Lily`));
    await expect(booked).toBeFocused();
    await expect(filled).toHaveText(String(before + 0.5));
    await page.keyboard.press('ArrowDown');
    await expect(page.locator('[data-cell]:focus')).not.toHaveAccessibleName(new RegExp(`^${when}`));

    await booked.click();
    await expectAccessible(page);
    await press(page, /^Give to a substitute/);
    await dialog.getByRole('radio', { name: 'Grace' }).check();
    await answer(page, 'Confirm');
    await expect(cell(page, new RegExp(`^${when}: Open`))).toBeFocused();

    const weekly = cell(page, /: Lily, Story Time/).first();
    const from = (await weekly.getAttribute('aria-label'))!;
    // Not the first, at which Lily is now with the substitute.
    const to = (await cell(page, /: Open$/)
      .nth(1)
      .getAttribute('aria-label'))!.replace(': Open', '');
    await weekly.click();
    await press(page, /^Move/);
    await expect(dialog.getByLabel('Day').locator('option:checked')).toHaveText(from.replace(/ \d\d:.*/, ''));
    await dialog.getByLabel('Day').selectOption({ label: to.slice(0, -6) });
    await dialog.getByLabel('New time').selectOption({ label: to.slice(-5) });
    await answer(page, 'Move');
    await expect(cell(page, new RegExp(`^${from}`))).toBeHidden();

    const moved = cell(page, new RegExp(`^${to}: Lily`));
    await moved.click();
    await page.getByRole('link', { name: /^Open lesson/ }).click();
    await expect(page.getByRole('link', { name: 'Teacher: Hannah' })).toBeVisible();
    await page.goBack();
    await expect(moved).toBeVisible();
  });

  test("staff book an extra lesson on a family's page", async ({ page, school }) => {
    await openFamily(page, school.demoFamily);
    await press(page, /^Extra lesson.*Story Time/);
    await page.getByRole('dialog').getByLabel('Time', { exact: true }).selectOption({ index: 1 });
    await expect(page.getByRole('dialog')).toContainText('It reserves 1 lesson');
    await answer(page, 'Book a lesson');
    await expect(page.getByRole('table', { name: 'Lessons' }).getByText('Extra', { exact: true })).toBeVisible();
  });
});

test('the timetable fits a phone', async ({ page, school }) => {
  await logInToConsole(page, school.url, 'advisor');
  await page.goto('/console/timetable?date=2027-01-12');
  await cell(page, /Lily|booked/)
    .first()
    .tap();
  await expect(page.getByRole('link', { name: /^Open lesson/ }).first()).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await expectAccessible(page);
});

test('a parent books an extra lesson, and first reads which lesson loses its credit', async ({ page, school }) => {
  const family = await school.signUp({ lessons: 2 });
  const { id: courseId } = await findCourse(family, 'Story Time');
  const advisor = await logInToConsole(page, school.url, 'advisor');
  const { id: teacherId } = (await advisor.call('GET /console/teachers')).find(
    ({ nickname }) => nickname === 'Hannah',
  )!;
  const { timeSlots } = await family.call('GET /teachingTimeSlots/findByTeacherId', { teacherId });
  const { index } = timeSlots.TUESDAY.find(({ status }) => status === 'AVAILABLE')!;
  await start(family, { courseId, teacherId }, [
    ['TUESDAY', `${String(index >> 1).padStart(2, '0')}:${index % 2 ? 30 : '00'}`],
  ]);

  await logIn(page, family);
  await page.goto('/enrollments');
  await page.getByRole('link', { name: 'Extra lesson' }).click();
  const book = page.getByRole('button', { name: /^Book / });
  await page.locator('[name=day]:enabled').last().check();
  await page.locator('[name=time]').first().check();
  await book.click();
  await expect(page.getByRole('link', { name: 'Add Funds' })).toBeVisible();

  await page.locator('[name=day]:enabled').first().check();
  await page.locator('[name=time]').first().check();
  await book.click();
  const sheet = page.getByRole('dialog');
  await expect(sheet).toContainText('With Hannah. It uses 1 lesson from your balance.');
  await expect(sheet).toContainText(/(19|20) Jan/);
  await expectAccessible(page);
  await sheet.getByRole('button', { name: 'Book anyway' }).dblclick();
  await expect(toast(page)).toContainText('Extra lesson booked');
  await expect(page.getByText('Extra', { exact: true })).toBeVisible();
  expect((await family.lessons()).map(({ extra }) => extra)).toEqual([true, false]);
});
