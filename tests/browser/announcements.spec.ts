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
    await expect(reach).toContainText(/WeChat1.*Account locked1/);
    const [, inboxes] = /Inboxes: (\d+) of/.exec(await reach.innerText())!;
    await expectAccessible(page);

    const dialog = page.getByRole('dialog');
    await page.getByRole('button', { name: 'Review and send' }).click();
    await expect(page.getByRole('textbox', { name: 'Title (English)' })).toBeFocused();
    await expect(page.getByText('Write the title (English).')).toBeVisible();
    await write(page, 'Open day');
    await page.getByRole('tab', { name: '简体中文' }).click();
    await page.getByRole('textbox', { name: 'Title (简体中文)' }).fill('开放日');
    await page.getByRole('tab', { name: 'English' }).click();
    await page.getByRole('button', { name: 'Review and send' }).click();
    const chineseText = page.getByRole('textbox', { name: 'Text (简体中文)' });
    await expect(chineseText).toBeFocused();
    await expect(page.getByText('Write the text (简体中文).')).toBeVisible();
    await expect(dialog).toBeHidden();
    await chineseText.fill('欢迎带朋友来。');
    await expect(page.getByRole('button', { name: 'Send me a test' })).toBeDisabled();
    await page.getByRole('button', { name: 'Review and send' }).click();
    await expect(dialog).toContainText(/School notice · Everyone.*Bring <b>a friend<\/b>.*欢迎带朋友来/);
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

    await page.goBack();
    await page.getByRole('searchbox').fill('Wang');
    await expect(page.getByText('Clear the search to use them.')).toBeVisible();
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
    await page.getByLabel('Send at').fill('2099-01-01T10:00');
    await page.getByRole('button', { name: 'Review and send' }).click();
    await dialog.getByRole('button', { name: 'Schedule' }).click();
    await expect(dialog).toContainText('within a year');
    await dialog.getByRole('button', { name: 'Back' }).click();
    await page.getByRole('radio', { name: 'Now' }).check();
    await page.getByRole('radio', { name: 'Later' }).check();
    await page.getByRole('button', { name: 'Review and send' }).click();
    await expect(dialog).toContainText(/Promotion · A teacher's families · Hannah.*10:00/);
    await expect(dialog).not.toContainText('within a year');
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
