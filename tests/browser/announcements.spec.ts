import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import { DESKTOP, logInToConsole } from './support/console.ts';
import { expect, logIn, test } from './support/fixtures.ts';

test.use({ ownSchool: true });

async function write(page: Page, title: string) {
  await page.getByRole('textbox', { name: 'Title (English)' }).fill(title);
  await page.getByRole('textbox', { name: 'Text (English)' }).fill('Bring <b>a friend</b>.');
}

test.describe('in the console', () => {
  test.use(DESKTOP);

  test('an advisor sees whom a notice will reach, is told what it lacks, and sends it once', async ({
    page,
    school,
  }) => {
    const family = await school.signUp();
    await logInToConsole(page, school.url, 'advisor');
    await page.goto('/console/announcements');
    await expect(page.getByRole('row', { name: /Talk Club has places/ })).toContainText('Scheduled');
    await expectAccessible(page);
    await page.getByRole('link', { name: 'New announcement' }).click();
    const reach = page.getByRole('region', { name: 'Whom it will reach' });
    await expect(reach).toContainText('Account locked1');
    const [, inboxes] = /Inboxes: (\d+) of/.exec(await reach.innerText())!;
    await expectAccessible(page);

    const dialog = page.getByRole('dialog');
    await page.getByRole('button', { name: 'Review and send' }).click();
    await dialog.getByRole('button', { name: 'Send now' }).click();
    await expect(dialog).toContainText('Write it in at least one language');
    await dialog.getByRole('button', { name: 'Back' }).click();
    await write(page, 'Open day');
    await page.getByRole('button', { name: 'Review and send' }).click();
    await dialog.getByRole('button', { name: 'Send now' }).dblclick();

    await expect(page.getByRole('region', { name: 'What became of it' })).toContainText(`Inboxes: ${inboxes}.`);
    await expect(page.getByRole('region', { name: 'Message' })).toContainText('Bring <b>a friend</b>.');
    await expectAccessible(page);
    const { objects } = await family.call('POST /notice/list');
    expect(objects.filter(({ title }) => title === 'Open day')).toHaveLength(1);
  });

  test('"Announce to these" carries a view and its filters over', async ({ page, school }) => {
    const staff = await logInToConsole(page, school.url, 'advisor');
    const { id: teacherId } = (await staff.call('GET /console/teachers')).find(
      ({ nickname }) => nickname === 'Hannah',
    )!;
    const { total } = await staff.call('POST /console/families/view', { filters: { teacherId } });
    await page.goto(`/console/families?teacher=${teacherId}`);
    await page.getByRole('button', { name: 'Announce to these' }).click();
    await expect(page.getByRole('region', { name: 'Whom it will reach' })).toContainText(
      `Inboxes: ${total} of ${total}`,
    );
    await expect(page.getByRole('combobox', { name: 'Teacher' })).toHaveValue(teacherId);
  });

  test("she schedules a promotion for a teacher's families, changes it, and cancels it", async ({ page, school }) => {
    await logInToConsole(page, school.url, 'advisor');
    await page.goto('/console/announcements/new');
    await page.getByRole('radio', { name: 'Promotion' }).check();
    await page.getByRole('combobox', { name: 'To', exact: true }).selectOption("A teacher's families");
    await page.getByRole('combobox', { name: /^Teacher/ }).selectOption('Hannah');
    await write(page, 'Spring sale');
    await page.getByRole('radio', { name: 'Later' }).check();
    const dialog = page.getByRole('dialog');
    await page.getByRole('button', { name: 'Review and send' }).click();
    await expect(dialog).toContainText('10:00');
    await dialog.getByRole('button', { name: 'Schedule' }).click();
    await expect(page.getByRole('main')).toContainText("ScheduledPromotion · A teacher's families · Hannah");

    await write(page, 'Summer sale');
    await page.getByRole('button', { name: 'Review changes' }).click();
    await dialog.getByRole('button', { name: 'Schedule' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Summer sale');
    await page.getByRole('button', { name: 'Cancel announcement' }).click();
    await dialog.getByRole('button', { name: 'Cancel announcement' }).click();
    await expect(page.getByRole('main')).toContainText('Cancelled');
  });
});

test("a parent opts out by a promotion's link, with no login, and reads it as text in her inbox", async ({
  page,
  school,
}) => {
  const family = await school.signUp();
  const staff = await logInToConsole(page, school.url, 'advisor');
  await staff.call('POST /console/announcement', {
    ...({ kind: 'PROMOTION', audience: { to: 'EVERYONE' } } as const),
    ...{ title: { en: 'Spring sale' }, body: { en: `<b>Half price</b>\n${'w'.repeat(90)}` }, requestId: family.id },
  });
  const promotion = (await family.call('POST /notice/list')).objects.find(({ kind }) => kind === 'PROMOTION')!;

  await page.goto('/unsubscribe?key=cut-short');
  await page.getByRole('button', { name: 'Unsubscribe' }).click();
  await expect(page.getByText('This link is incomplete')).toBeVisible();
  await page.goto(`/unsubscribe?key=${promotion.id}`);
  await page.getByRole('button', { name: 'Unsubscribe' }).click();
  await expect(page.getByText('You will get no more promotions')).toBeVisible();

  await logIn(page, family);
  await page.goto('/notices');
  await expect(page.getByText('<b>Half price</b>')).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await page.goto('/noticeSettings');
  await expect(page.getByRole('switch', { name: 'Promotions' })).not.toBeChecked();
});
