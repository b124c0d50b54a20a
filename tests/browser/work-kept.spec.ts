import type { Page } from '@playwright/test';
import { syllabusOf } from '../../src/contract/syllabus.ts';
import { findCourse, startCourse } from '../support/demo-courses.ts';
import { expectAccessible } from './support/accessibility.ts';
import { describeChild } from './support/child-form.ts';
import { openFamily, press } from './support/console-family.ts';
import { DESKTOP, logInToConsole } from './support/console.ts';
import { expect, logIn, test } from './support/fixtures.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const question = (page: Page) => page.getByRole('dialog', { name: 'Leave without saving?' });

async function stay(page: Page) {
  await question(page).getByRole('button', { name: 'Back' }).click();
  await expect(question(page)).toBeHidden();
}

/** The server gets the next such change, and the browser no answer. */
async function loseAnswer(page: Page, path: string) {
  await page.route(`**/api${path}`, (route) => route.fetch().then(() => route.abort()), { times: 1 });
}

test.describe('the console', () => {
  test.use(DESKTOP);

  test("keeps a colleague's change, and shows a conflict beside what was typed", async ({ page, school }) => {
    const family = await school.signUp();
    const familyId = family.id;
    const colleague = await openFamily(page, family);
    const dialog = page.getByRole('dialog');
    const [name, nickname] = [dialog.getByLabel(/^Name/), dialog.getByLabel('Nickname')];

    for (const [choice, kept] of [
      ['Use theirs', 'Theirs 1'],
      ['Keep mine', 'Mine 2'],
    ] as const) {
      const round = kept.at(-1);
      await press(page, /^Edit/);
      await name.fill(`Mine ${round}`);
      await nickname.fill(`Nick ${round}`);
      await colleague.call('PUT /console/family', { familyId, name: `Theirs ${round}`, locale: 'zh-TW', was: {} });
      const sent = page.waitForRequest((request) => request.method() === 'PUT');
      await button(page, 'Save').click();
      expect(Object.keys((await sent).postDataJSON()).sort()).toEqual(['familyId', 'name', 'nickname', 'was']);
      await expect(dialog.getByRole('alert')).toContainText(`NameTheirs ${round}`);
      await expect(name).toHaveValue(`Mine ${round}`);
      await expectAccessible(page);
      await button(page, choice).click();
      await button(page, 'Save').click();
      await expect(dialog).toBeHidden();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(kept);
      expect(await family.me()).toMatchObject({ nickname: `Nick ${round}`, locale: 'zh-TW' });
    }
  });

  test('asks before a dialog drops typing, and fetches again when an answer is lost', async ({ page, school }) => {
    await openFamily(page, await school.signUp());
    const address = page.url();
    const dialog = page.getByRole('dialog');
    await press(page, /^Adjust/);
    await page.goBack();
    await expect(dialog).toBeHidden();

    await press(page, /^Adjust/);
    await page.getByLabel('Reason').fill('A prize');
    await page.mouse.click(5, 400);
    for (const leave of [
      () => page.keyboard.press('Escape'),
      () => page.goBack(),
      () => button(page, 'Close').click(),
    ]) {
      await leave();
      await stay(page);
      await expect(page.getByLabel('Reason')).toHaveValue('A prize');
    }
    await page.keyboard.press('Escape');
    await expect(question(page)).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Leave').click();
    await expect(dialog).toHaveCount(0);
    await expect(page).toHaveURL(address);

    await press(page, /^Edit/);
    await dialog.getByLabel(/^Name/).fill('Unanswered');
    await loseAnswer(page, '/console/family');
    await button(page, 'Save').click();
    await expect(page.locator('h1')).toHaveText('Unanswered');
    await button(page, 'Save').click();
    await expect(dialog).toBeHidden();
  });

  test('keeps typing when the session ends, until she has logged in again in another tab', async ({ page, school }) => {
    const advisor = await openFamily(page, await school.signUp());
    await press(page, /^Edit/);
    await page.getByRole('dialog').getByLabel(/^Name/).fill('Patient');
    await advisor.call('POST /console/auth/logout');
    await button(page, 'Save').click();
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Log in again in a new tab');
    await logInToConsole(await page.context().newPage(), school.url, 'advisor');
    await button(page, 'Save').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Patient');
  });

  test.describe(() => {
    test.use({ ownSchool: true });

    test('neither drops nor undoes what is typed after an answer is lost', async ({ page, school }) => {
      const owner = await logInToConsole(page, school.url, 'owner');
      await page.goto('/console/settings');
      await page.getByRole('tab', { name: 'Rules' }).click();
      const cutoff = page.getByRole('region', { name: 'Booking' }).getByLabel('Cutoff');
      await cutoff.fill('24');
      await owner.call('PUT /console/settings', { maxLeaveDays: 21 });
      await loseAnswer(page, '/console/settings');
      await cutoff.press('Enter');
      await expect(page.getByLabel('Longest leave')).toHaveValue('21');
      await cutoff.fill('12');
      await cutoff.press('Enter');
      await expect.poll(async () => (await owner.call('GET /console/settings')).noticeHours).toBe(12);

      await page.goto('/console/prices');
      await press(page, 'Add a card');
      const dialog = page.getByRole('dialog');
      const price = dialog.getByLabel(/^Price/).first();
      await dialog.getByRole('textbox').first().fill('Unanswered');
      await dialog
        .getByLabel(/^(Paid )?lessons/i)
        .first()
        .fill('10');
      await price.fill('250');
      await loseAnswer(page, '/console/card');
      await price.press('Enter');
      await expect(page.locator('tr', { hasText: 'Unanswered' })).toBeAttached();
      await price.fill('300');
      await price.press('Enter');
      await expect(dialog.getByRole('alert')).toContainText('may hold what you had typed then');
      await expect(price).toHaveValue('300');
    });

    test("keeps each part of the settings, a rule saved twice, and two people's lesson names", async ({
      page,
      school,
    }) => {
      const colleague = await logInToConsole(page, school.url, 'owner');
      await page.goto('/console/staff');
      await page.getByRole('link', { name: 'Settings' }).click();
      const phone = page.getByLabel('Phone');
      await phone.fill('+86 21 5555 0100');
      await page.getByRole('tab', { name: 'Rules' }).click();
      const booking = page.getByRole('region', { name: 'Booking' });
      async function saveRule(label: string, value: string) {
        await booking.getByLabel(label).fill(value);
        await booking.getByRole('button', { name: 'Save' }).click();
        await expect(booking.getByRole('button', { name: 'Save' })).not.toHaveAttribute('data-loading');
        await expect(booking.getByRole('button', { name: 'Save' })).toBeDisabled();
      }
      await saveRule('Cutoff', '24');
      await colleague.call('PUT /console/settings', { noticeHours: 6 });
      await saveRule('Longest leave', '20');
      await expect(booking.getByLabel('Cutoff')).toHaveValue('6');

      // The phone number waits on the other tab.
      for (const leave of [() => page.getByRole('link', { name: 'Courses' }).click(), () => page.goBack()]) {
        await leave();
        await stay(page);
        await expect(page).toHaveURL(/settings/);
      }
      const warned = page.waitForEvent('dialog');
      await page.evaluate(() => void setTimeout(() => location.reload()));
      await (await warned).dismiss();
      await page.getByRole('tab').first().click();
      await expect(phone).toHaveValue('+86 21 5555 0100');
      const { advisor } = await colleague.call('GET /console/settings');
      await colleague.call('PUT /console/settings', { advisor: { ...advisor, qrCode: null } });
      await phone.press('Enter');
      await expect(page.getByRole('img', { name: 'WeChat QR code' })).toBeHidden();

      const { id: courseId } = await findCourse(school.demoFamily, 'Story Time');
      await page.getByRole('link', { name: 'Courses' }).click();
      await page.getByRole('link', { name: 'Story Time' }).click();
      await press(page, 'Rename');
      const lines = page.getByLabel('Lesson names (English)');
      await lines.fill((await lines.inputValue()).replace(/.*\n.*/, 'Owls\nFoxes'));
      const units = syllabusOf(await colleague.call('GET /console/course', { courseId }));
      units[0]!.lessons[1]!.name.en = 'Bats';
      units[0]!.lessons[2]!.name.en = 'Moles';
      await colleague.call('PUT /console/course/syllabus', { courseId, units });
      await button(page, 'Save').click();
      await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Bats');
      await expectAccessible(page);
      await button(page, 'Keep mine').click();
      await button(page, 'Save').click();
      await expect(page.getByRole('table').first()).toContainText(/1Owls.*2Foxes.*3Moles/);

      const login = (await colleague.call('GET /console/staff')).find(({ role }) => role === 'TEACHER')!;
      const { id: teacherId } = (await colleague.call('GET /console/teachers')).find(
        ({ id }) => id !== login.teacherId,
      )!;
      const nina = { name: 'Nina', email: 'nina@example.com', role: 'TEACHER', teacherId } as const;
      const { id: staffId } = await colleague.call('POST /console/staff', { ...nina, requestId: crypto.randomUUID() });
      await colleague.call('PUT /console/staff', { staffId, active: false });
      await page.goto(`/console/teachers/${teacherId}`);
      await expect(page.getByText('nina@example.com (deactivated)')).toBeVisible();
      await expect(button(page, 'Give a login')).toBeHidden();

      await page.goto('/console/staff?tab=audit');
      await expect(page.getByRole('table')).toContainText('Can log inYes → No');
      await expectAccessible(page);

      await logIn(page, school.demoFamily);
      await page.goto('/service');
      await expect(page.getByRole('heading', { name: advisor.name.en })).toBeVisible();
      await expect(page.getByText('+86 21 5555 0100')).toBeVisible();
      await expectAccessible(page);
    });
  });
});

test.describe('the app', () => {
  test('closes a sheet on Back, and returns to the course that a child was added for', async ({ page, school }) => {
    const family = await school.signUp();
    const path = `/course/${(await findCourse(family, 'Story Time')).id}`;
    const sheet = page.getByRole('dialog', { name: 'Select child' });
    await logIn(page, family);
    await page.goto(path);
    // By keyboard, since quick taps on one spot count as a double tap.
    const enroll = () => button(page, 'Enroll').press('Enter');

    await enroll();
    await expect(sheet).toBeVisible();
    await page.goBack();
    await expect(sheet).toBeHidden();
    await expect(page).toHaveURL(path);

    await enroll();
    await sheet.getByRole('link', { name: 'Add a child' }).press('Enter');
    await describeChild(page, 'Max');
    await button(page, 'Add child').click();
    await expect(page).toHaveURL(path);
    await enroll();
    await expect(sheet).toContainText('Max');

    // Once it is closed in another way, one Back leaves the screen.
    await page.keyboard.press('Escape');
    // The browser hides a dialog a frame before it tells the app.
    await expect(page.locator('dialog')).toHaveCount(0);
    await page.evaluate(() => history.back());
    await expect(page).toHaveURL('/api/health');
  });

  test('fetches again when the answer to a change is lost', async ({ page, school }) => {
    const family = await school.signUp({ lessons: 2 });
    await startCourse(family, 'Story Time');
    await logIn(page, family);
    await page.goto('/enrollments');
    await loseAnswer(page, '/enrollment/suspend');
    await button(page, 'Suspend').click();
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^Suspend/ })
      .press('Enter');
    await expect(page.locator('button', { hasText: 'Restart' })).toBeAttached();
  });
});
