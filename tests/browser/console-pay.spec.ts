import { readFile } from 'node:fs/promises';
import { expectAccessible } from './support/accessibility.ts';
import { DESKTOP, logInToConsole } from './support/console.ts';
import { expect, test } from './support/fixtures.ts';

test.describe('at her desk', () => {
  test.use({ ...DESKTOP, ownSchool: true });

  test('an owner sets a rate, enters a deduction, closes a month, and sees a correction follow', async ({
    page,
    school,
  }) => {
    const owner = await logInToConsole(page, school.url, 'owner');
    const dialog = page.getByRole('dialog');
    await page.goto('/console/pay?tab=rates');
    await page.getByRole('button', { name: 'Set a rate for Chloe' }).click();
    await dialog.getByLabel('From').fill('2020-01-01');
    await dialog.getByLabel('Currency').selectOption('JPY');
    for (const kind of ['One-to-one', 'Group', 'Trial']) await dialog.getByLabel(kind).fill('1,500');
    await expect(dialog).toContainText('closed months');
    await expectAccessible(page);
    await dialog.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByRole('row', { name: /^Chloe/ })).toContainText('JPY 1,500');

    await page.getByRole('tab', { name: 'Statements' }).click();
    await expect(page.getByText('A month can be closed once it is over.')).toBeVisible();
    await page.getByRole('button', { name: 'Previous month' }).click();
    await expect(page.getByRole('button', { name: 'Close the month' })).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Hannah' }).click();
    await page.getByRole('button', { name: 'Bonus or deduction' }).click();
    await dialog.getByText('Deduction', { exact: true }).click();
    await dialog.getByLabel('Amount').fill('2,50');
    await dialog.getByLabel('Reason').fill('Began <b>late</b>');
    await dialog.getByRole('button', { name: 'Save' }).dblclick();
    await expect(page.getByRole('listitem').filter({ hasText: 'Began <b>late</b>' })).toContainText('−$2.50');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Export CSV' }).click(),
    ]);
    expect(await readFile(await download.path(), 'utf8')).toContain('-2.5,USD,Began <b>late</b>');

    await page.getByRole('link', { name: 'All teachers' }).click();
    await page.getByRole('button', { name: 'Close the month' }).click();
    await dialog.getByRole('button', { name: 'Close the month' }).click();
    await expect(page.getByText(/^Closed \d/)).toBeVisible();
    await page.getByRole('link', { name: 'Hannah' }).click();
    await expect(page.getByText('Began <b>late</b>')).toBeVisible();
    await expect(page.getByRole('button', { name: /Bonus or deduction|Remove this line/ })).toHaveCount(0);

    const { teacherId, rates } = (await owner.call('GET /console/pay/rates', {})).teachers.find(
      ({ teacher }) => teacher === 'Hannah',
    )!;
    await owner.call('POST /console/teacher/payRate', {
      ...rates[0]!,
      teacherId,
      oneToOne: 11,
      requestId: 'a-raise-1',
    });
    await page.getByRole('button', { name: 'Next month' }).click();
    await expect(page.getByRole('listitem').filter({ hasText: 'Correction' }).last()).toContainText('1 × $11.00');
    await expectAccessible(page);
  });

  test('what changes elsewhere while a dialog is open is said, and no typing is lost', async ({ page, school }) => {
    const owner = await logInToConsole(page, school.url, 'owner');
    const dialog = page.getByRole('dialog');
    const month = (await owner.call('GET /console/pay/summary', {})).monthToClose!;
    const { statements } = await owner.call('GET /console/pay/summary', { month });
    const idOf = (name: string) => statements.find(({ teacher }) => teacher === name)!.teacherId;

    await page.goto('/console/pay');
    await page.getByRole('link', { name: /waits to be closed/ }).click();
    await page.getByRole('button', { name: 'Close the month' }).click();
    await owner.call('POST /console/pay/adjustment', {
      ...{ teacherId: idOf('Hannah'), month, type: 'DEDUCTION', amount: 500, currency: 'CHF' },
      reason: 'An advance',
      requestId: 'an-advance',
    });
    await dialog.getByRole('button', { name: 'Close the month' }).click();
    await expect(dialog).toContainText('The amounts have changed');
    await expect(dialog).toContainText('· −CHF 500.00');
    await dialog.getByRole('button', { name: 'Back' }).click();

    await page.getByRole('link', { name: 'Hannah' }).first().click();
    await page.getByRole('button', { name: 'Bonus or deduction' }).click();
    await dialog.getByLabel('Amount').fill('7');
    await dialog.getByLabel('Reason').fill('Stayed on');
    await owner.call('PUT /console/pay/close', { month });
    await dialog.getByRole('button', { name: 'Save' }).click();
    await expect(dialog).toContainText('has just been closed, without this line');
    await dialog.getByRole('button', { name: /^Add to/ }).click();
    await page.getByRole('button', { name: 'Next month' }).click();
    await expect(page.getByRole('listitem').filter({ hasText: 'Stayed on' })).toContainText('7.00');

    await page.getByRole('button', { name: /^Remove the rate/ }).click();
    await expect(dialog).toContainText(/\$[\d,.]+ is taken back in/);
    await expectAccessible(page);
    await dialog.getByRole('button', { name: 'Remove' }).click();
    await expect(page.getByRole('listitem').filter({ hasText: 'No rate' }).first()).toBeVisible();
    await page.getByRole('button', { name: 'Set a rate for Hannah' }).click();
    const [statement] = await owner.call('GET /console/pay', { teacherId: idOf('Hannah') });
    await expect(dialog.getByLabel('From')).toHaveValue(`${statement!.waiting[0]!.startsAt.slice(0, 7)}-01`);
  });
});

test("on a phone, a teacher reads her own statement, and cannot open everyone's", async ({ page, school }) => {
  await logInToConsole(page, school.url, 'teacher');
  await page.goto('/console/my-pay');
  await page.getByRole('button', { name: 'Previous month' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Made new slides' })).toContainText('$25.00');
  await expect(page.getByRole('button', { name: /Bonus or deduction|Remove|Set a rate/ })).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()!.width);
  await expectAccessible(page);
  await page.goto('/console/pay');
  await expect(page.getByRole('heading', { name: 'There is no such page' })).toBeVisible();
});
