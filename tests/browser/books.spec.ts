import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import { DESKTOP, logInToConsole } from './support/console.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ ...DESKTOP, ownSchool: true });

async function exported(page: Page) {
  const button = page.getByRole('button', { name: 'Export CSV' });
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return readFile(await download.path(), 'utf8');
}

test('the owner reads a month of the books, and finds a voided payment in the list', async ({ page, school }) => {
  await logInToConsole(page, school.url, 'owner');
  await page.goto('/console');
  await page.getByRole('link', { name: 'Books' }).click();
  await expect(page.getByRole('table', { name: 'Jan 2027, USD' })).toContainText('Owed now');
  await page.getByLabel('Month', { exact: true }).selectOption('2026-11');
  await page.reload();
  const yuan = page.getByRole('region', { name: 'Nov 2026, CNY' });
  for (const [line, figure] of Object.entries({
    'Money in': '+¥792.00',
    Voids: '−¥72.00',
    'Owed at the end': '¥720.00',
  }))
    await expect(yuan.getByRole('row', { name: line }).getByRole('cell')).toHaveText(figure);
  await expect(yuan).toContainText('It adds up to the cent');
  await expectAccessible(page);
  if (process.env.SCREENSHOT_DIR) await page.screenshot({ path: `${process.env.SCREENSHOT_DIR}/books.png` });
  expect(await exported(page)).toContain('\r\n2026,11,CNY,0,792,0,0,0,0,72,720,0,');

  await page.getByRole('tab', { name: 'Payments and refunds' }).click();
  const rows = page.getByRole('table', { name: 'Payments and refunds' }).locator('tbody tr');
  await expect(rows.filter({ hasText: 'Refund' })).toContainText('−$600.00');
  await expect(rows.filter({ hasText: 'Write-off' })).toContainText('Worth $20.00');
  await expectAccessible(page);
  await page.getByLabel('Advisor').selectOption('Emma (invented)');
  await expect(rows).toContainText(['Amy Liu']);
  await expect(rows.filter({ hasNotText: 'Emma' })).toHaveCount(0);
  await page.getByLabel('Advisor').selectOption('No advisor');
  await page.getByLabel('Provider').selectOption('Recorded by staff');
  await page.getByLabel('Method').selectOption('WeChat Pay');
  await page.reload();
  await expect(rows).toContainText(['+¥720.00', 'Payment voided', '+¥72.00']);
  await expect(page.getByRole('table', { name: 'Totals' }).getByRole('cell')).toHaveText([
    ...['CNY', '¥720.00', '¥0.00', '¥720.00'],
  ]);
  expect((await exported(page)).trim().split('\r\n')).toHaveLength(4);

  await page.getByLabel('From').fill('2026-12-01');
  await expect(page.getByText('No payment or refund matches.')).toBeVisible();
  await page.getByLabel('To', { exact: true }).fill('2026-11-01');
  await expect(page.getByRole('alert')).toContainText('The end is before the start');

  await page.getByRole('tab', { name: 'Report' }).click();
  await expect(page.getByRole('table', { name: 'Money in, CNY' })).toContainText('¥720.00');
});
