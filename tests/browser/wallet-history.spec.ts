import type { Page } from '@playwright/test';
import { expect, logIn, test } from './support/fixtures.ts';

const rows = (page: Page) => page.getByRole('main').getByRole('listitem');

async function scrollToEnd(page: Page) {
  await expect(async () => {
    await page.keyboard.press('End');
    await expect(page.getByText('- End -')).toBeVisible({ timeout: 500 });
  }).toPass();
}

test('recharges load page by page, and their filters outlast a reload', async ({ page, school }) => {
  const { demoFamily } = school;
  const all = await demoFamily.call('POST /recharge/list');
  const byStaff = await demoFamily.call('POST /recharge/list', { filters: { type: 'STAFF', status: 'COMPLETED' } });
  await logIn(page, demoFamily);
  await page.goto('/recharges');
  await scrollToEnd(page);
  await expect(rows(page)).toHaveCount(all.total);
  await expect(rows(page).filter({ hasText: 'Coupon: ' }).first()).toContainText(/User recharge.*−\$\d+\.00/);

  await page.getByLabel('Status').selectOption('Completed');
  await page.getByLabel('Type').selectOption('Staff recharge');
  await page.reload();
  await expect(rows(page)).toHaveCount(byStaff.total);
  await expect(rows(page).filter({ hasText: '¥' }).first()).toContainText(/Completed.*lessons¥[\d,]+\.\d\d/);
});

test('consumption lists the latest lesson first, and leads to it', async ({ page, school }) => {
  const sorts = [{ field: 'dateTime', direction: 'DESC' } as const];
  const { objects, total } = await school.demoFamily.call('POST /consume/list', { sorts });
  const latest = objects[0]!;
  await logIn(page, school.demoFamily);
  await page.goto('/consumes');
  await scrollToEnd(page);
  await expect(rows(page)).toHaveCount(total);
  for (const text of [
    latest.studentNickname,
    `−${latest.lessons} lesson`,
    latest.remark,
    latest.dateTime.slice(11, 16),
  ]) {
    await expect(rows(page).first()).toContainText(text);
  }
  await rows(page).first().getByRole('link').click();
  await expect(page).toHaveURL(`/arrangement/${latest.arrangementId}`);
});

test('a new family has its scholarship, and empty lists say what to do', async ({ page, school }) => {
  await logIn(page, await school.signUp());
  await page.goto('/coupons');
  await expect(page.getByRole('tab')).toHaveText(['Acquired', 'Expired', 'Used']);
  await expect(rows(page)).toHaveText([/^\$25\.00.*scholarship.*6 Jan 2027 – \d+ Apr 2027$/i]);
  await page.getByRole('tab', { name: 'Used' }).click();
  await expect(page.getByText('No used coupons')).toBeVisible();
  await page.getByRole('button', { name: 'Back' }).click();
  await expect(page).toHaveURL('/me');

  for (const [path, title, next] of [
    ['/recharges', 'No recharges yet', 'Add Funds'],
    ['/consumes', 'No lessons used yet', 'Browse courses'],
    ['/recommendations', 'No friends have joined yet', 'Invite friends'],
  ] as const) {
    await page.goto(path);
    await expect(page.getByRole('heading', { name: title })).toBeVisible();
    await expect(page.getByRole('link', { name: next })).toBeVisible();
  }
});
