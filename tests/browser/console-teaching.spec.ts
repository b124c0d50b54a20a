import type { Locator, Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import { DESKTOP, logInToConsole } from './support/console.ts';
import { expect, test, toast } from './support/fixtures.ts';
import { button } from './support/roles.ts';

// Both change the demo teacher's lessons and slots, which other tests read.
test.use({ ownSchool: true });

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const slot = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const changed = (page: Page) => page.locator('[data-changed]');

async function centreOf(target: Locator) {
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** A real touch, so that the browser itself decides whether the page scrolls. */
async function dragFinger(page: Page, from: Locator, to: Locator, beforeMoving?: () => Promise<void>) {
  const [a, b] = [await centreOf(from), await centreOf(to)];
  const screen = await page.context().newCDPSession(page);
  const touch = (type: 'touchStart' | 'touchMove', part: number) =>
    screen.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: [{ x: a.x + (b.x - a.x) * part, y: a.y + (b.y - a.y) * part }],
    });
  await touch('touchStart', 0);
  await beforeMoving?.();
  for (const part of [0.25, 0.5, 0.75, 1]) await touch('touchMove', part);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** Each value that a field has had since, even for less than a frame. Timers run late, as a browser may let them. */
async function watchValue(field: Locator) {
  const seen = await field.evaluateHandle((input: HTMLTextAreaElement) => {
    const onTime = window.setTimeout;
    Object.assign(window, { setTimeout: (run: () => void, delay = 0) => onTime(run, delay + 50) });
    const values = new Set([input.value]);
    new MutationObserver(() => values.add(input.value)).observe(input.form!, { subtree: true, childList: true });
    return values;
  });
  return () => seen.evaluate((values) => [...values]);
}

async function giveStars(within: Locator, count: number) {
  await within
    .getByRole('radio', { name: `${count} of 5 stars` })
    .locator('+ label')
    .click();
}

test('on her phone a teacher records a lesson, paints her week and takes a day off', async ({ page, school }) => {
  const teacher = await logInToConsole(page, school.url, 'teacher');
  const teacherId = (await teacher.call('GET /console/me')).teacherId!;
  await page.goto('/console');
  await button(page, 'Thu 7 (lessons: 1)').click();
  await expect(page.getByRole('article')).toContainText(/07:30–07:55Story Time.*Leo.*Last comment · Hannah/);
  await expect(page.getByRole('link', { name: 'Classroom' })).toHaveAttribute('href', /^\/learn\/teach\/[\w-]{36}$/);
  await expectAccessible(page);

  await region(page, 'Waiting to be recorded').getByRole('link', { name: 'Record' }).click();
  const [comment, links] = [page.getByLabel('Comment for the parent'), page.getByLabel('Recording links')];
  await comment.fill('Leo read a whole page.');
  await links.fill('video.example/1');
  await button(page, 'Save').click();
  await expect(page.getByText('Give one to five stars.')).toBeVisible();
  await expect(page.getByText('“video.example/1” is not a web address.')).toBeVisible();
  await expectAccessible(page);
  page.once('dialog', (leaving) => void leaving.accept());
  await page.reload();
  await expect(comment).toHaveValue('Leo read a whole page.');
  await giveStars(page.getByRole('main'), 4);
  await links.fill('https://video.example/1');
  const shownMeanwhile = await watchValue(comment);
  await button(page, 'Save').click();
  await expect(button(page, 'Discard')).toBeHidden();
  await expect(page.getByText('Recorded', { exact: true })).toBeVisible();
  await expect(comment).toBeEnabled();
  expect(await shownMeanwhile()).toEqual(['Leo read a whole page.']);
  await comment.fill('Leo read two pages.');
  await button(page, 'Save').click();
  await expect(button(page, 'Discard')).toBeHidden();
  await page.getByRole('link', { name: "The day's lessons" }).click();
  await expect(page.getByRole('article')).toContainText(/Recorded.*Leo★★★★Leo read two pages\./);
  await expect(region(page, 'Waiting to be recorded')).toBeHidden();

  await page.clock.install({ time: 0 });
  await page.goto('/console/availability');
  await expect(page.getByRole('rowheader').first()).toHaveText('05:00');
  await expect(slot(page, 'Mon 05:00')).toHaveAttribute('tabindex', '0');
  await page.getByLabel('Show earlier hours').check();
  await slot(page, 'Sun 00:00').tap();
  await dragFinger(page, slot(page, 'Mon 02:00'), slot(page, 'Mon 00:30'), () => expect(changed(page)).toHaveCount(2));
  await expect(changed(page)).toHaveCount(5);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  // With the page's timers stopped, a busy machine cannot turn this swipe into a hold.
  await page.clock.pauseAt(600_000);
  await dragFinger(page, slot(page, 'Wed 02:30'), slot(page, 'Wed 00:00'));
  await page.clock.resume();
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expect(changed(page)).toHaveCount(5);
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(changed(page)).toHaveCount(0);
  const { open } = await teacher.call('GET /console/teaching/availability', { teacherId });
  expect(open.filter((number) => number % 48 < 12)).toEqual([1, 2, 3, 4, 6 * 48]);

  await page.getByRole('tab', { name: 'Time off' }).click();
  await button(page, 'Take time off').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel(/^First day/).fill('2027-01-08');
  await dialog.getByLabel('Last day').fill('2027-01-07');
  await expect(dialog.getByRole('alert')).toHaveText('The end is before the start. Check both dates.');
  await expect(dialog.getByRole('button', { name: 'Try again' })).toBeHidden();
  await dialog.getByLabel('Last day').clear();
  await expect(dialog.getByRole('listitem')).toHaveText([/06:00 · Lily/, /07:30 · Mia/]);
  await dialog.getByLabel('Set hours').check();
  await dialog.getByLabel('First day, from').fill('07:00');
  await expect(dialog.getByRole('listitem')).toHaveText([/07:30 · Mia/]);
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Confirm' }).click();
  await expect(region(page, 'Time off')).toContainText('8 Jan 2027, 07:00');
  await button(page, 'Undo').click();
  await expect(region(page, 'Time off')).toContainText('None is planned.');
});

test.describe('at a desk', () => {
  test.use(DESKTOP);

  test("staff clear Today, find a substitute, paint a teacher's week and record a group", async ({ page, school }) => {
    const advisor = await logInToConsole(page, school.url, 'advisor');
    const dialog = page.getByRole('dialog');
    await page.goto('/console');
    await expect(region(page, 'Disputed cancellations')).toContainText('Teacher absent');
    await expectAccessible(page);
    await button(page, 'Waive the charge').click();
    await dialog.getByRole('button', { name: 'Confirm' }).click();
    await expect(region(page, 'Disputed cancellations')).toBeHidden();
    for (const kind of ['Low ratings', 'Feedback']) {
      await region(page, kind).getByRole('button', { name: 'Dealt with' }).click();
      await expect(region(page, kind)).toBeHidden();
    }
    await region(page, 'Unrecorded lessons').getByRole('link', { name: 'Record' }).click();
    await button(page, 'Call off').click();
    await dialog.getByLabel('Teacher absent').check();
    await dialog.getByRole('button', { name: 'Call off' }).click();
    await expect(page.getByRole('group', { name: 'Leo' })).toContainText('Teacher absent');

    await page.getByRole('link', { name: "The day's lessons" }).click();
    await button(page, 'Next day').click();
    await page.getByRole('row', { name: /Mia/ }).getByRole('link', { name: '20:30–20:55' }).click();
    await expect(page.getByRole('link', { name: 'Amy Liu' })).toHaveAttribute('href', /^\/console\/families\/./);
    await button(page, 'Give to a substitute').click();
    await dialog.getByLabel('Grace').check();
    await expectAccessible(page);
    await dialog.getByRole('button', { name: 'Confirm' }).click();
    await page.getByRole('link', { name: 'Teacher: Grace' }).click();
    await expect(region(page, 'Wed 6 Jan')).toContainText('Mia');

    await page.getByRole('link', { name: 'Availability' }).click();
    await slot(page, 'Thu 19:30').hover();
    await page.mouse.down();
    await slot(page, 'Fri 21:00').hover();
    await page.mouse.up();
    // Of the eight, two are a group's.
    await expect(changed(page)).toHaveCount(6);
    await slot(page, 'Mon 05:00').press('Space');
    await page.keyboard.press('Shift+ArrowDown');
    await expect(slot(page, 'Mon 05:30')).toHaveAttribute('aria-pressed', 'true');
    await page.getByRole('main').getByRole('link', { name: 'Lessons' }).click();
    await dialog.getByRole('button', { name: 'Back' }).click();
    await expect(changed(page)).toHaveCount(8);
    await button(page, 'Save').click();
    await expect(changed(page)).toHaveCount(0);

    await school.visitor.call('POST /demo/clock', { now: '2027-01-12T18:00:00+08:00' });
    const group = (await advisor.call('GET /console/today/meetings')).find(({ isGroup }) => isGroup)!;
    await page.goto(`/console/meetings/${group.id}`);
    const [max, sam] = [page.getByRole('group', { name: 'Max' }), page.getByRole('group', { name: 'Sam' })];
    for (const child of [max, sam]) {
      await giveStars(child, 5);
      await child.getByLabel('Comment for the parent').fill('Spoke up.');
    }
    const { arrangementId } = group.pupils.find(({ nickname }) => nickname === 'Sam')!;
    await advisor.call('PUT /console/lesson/cancel', { arrangementId, cancelReason: 'LEAVE_STUDENT' });
    await button(page, 'Save').click();
    await expect(page.getByRole('alert')).toBeVisible();
    await expect(sam.getByLabel('not saved because')).toHaveValue('Spoke up.');
    await button(page, 'Save').click();
    await expect(toast(page)).toHaveText('Saved');
    expect((await advisor.call('GET /console/teaching/meeting', { meetingId: group.id })).pupils).toMatchObject([
      { nickname: 'Max', status: 'FINISHED', star: 5, remark: 'Spoke up.' },
      { nickname: 'Sam', status: 'CANCELED' },
    ]);
  });
});
