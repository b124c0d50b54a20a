import type { Page } from '@playwright/test';
import { startCourse } from '../support/demo-courses.ts';
import { Family, newEmail } from '../support/family.ts';
import { expectAccessible } from './support/accessibility.ts';
import { DESKTOP, logInToConsole } from './support/console.ts';
import { expect, test } from './support/fixtures.ts';

test.use(DESKTOP);

const section = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

async function open(page: Page, name: string | RegExp) {
  await page.getByRole('button', { name }).first().click();
  return page.getByRole('dialog');
}

async function confirm(page: Page, name: string) {
  await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('an advisor takes a family from a phone call to booked lessons', async ({ page, school }) => {
  const email = newEmail();
  await logInToConsole(page, school.url, 'advisor');
  await page.goto('/console/families');

  const dialog = await open(page, 'Add a family');
  await dialog.getByRole('textbox', { name: 'Name', exact: true }).fill('Gao Min');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog.getByRole('alert')).toContainText('Enter an e-mail or a mobile number');
  await dialog.getByLabel('E-mail').fill(email);
  await expectAccessible(page);
  await confirm(page, 'Save');

  await open(page, 'Add a child');
  await dialog.getByLabel('Nickname').fill('Momo');
  await dialog.getByRole('textbox', { name: 'Name', exact: true }).fill('Gao Mo');
  await dialog.getByLabel('Birthday').fill('2019-03-04');
  await confirm(page, 'Save');

  await open(page, 'Record a payment');
  await dialog.getByLabel('Currency').selectOption('CNY');
  await dialog.getByLabel('Amount').fill('1,440.50');
  await dialog.getByLabel('Paid lessons').fill('8');
  await dialog.getByLabel('Reference').fill('BANK-00123');
  await expect(dialog).toContainText('¥1,440.50 adds 8 lessons');
  await expectAccessible(page);
  await confirm(page, 'Record');

  await open(page, 'Enroll: Momo');
  await dialog.getByLabel('Course').selectOption({ label: 'Story Time · One-to-one' });
  await confirm(page, 'Enroll');
  await open(page, /^Choose times/);
  await dialog.getByLabel('Teacher').selectOption({ index: 1 });
  await dialog.getByRole('group').getByRole('button').last().click();
  await expect(dialog).toContainText('Chosen with');
  await expectAccessible(page);
  await confirm(page, 'Done');
  await page.getByRole('button', { name: /^Start/ }).click();

  await expect(section(page, 'Lessons').getByRole('row').nth(1)).toContainText('Momo');
  await expectAccessible(page);
  const family = await Family.logIn(school.url, { email });
  expect([(await family.me()).balanceLessons, (await family.lessons())[0]?.status]).toEqual([8, 'BOOKED']);
});

test('an advisor finds a family, corrects its lessons and balance, and locks it', async ({ page, school }) => {
  const family = await school.signUp({ lessons: 4 });
  const { lessons } = await startCourse(family, 'Story Time');
  await family.call('POST /demo/finish', { arrangementId: lessons[0]!.id });
  await logInToConsole(page, school.url, 'advisor');
  await page.goto('/console/families');
  await page.getByRole('searchbox').fill(family.email.toUpperCase());
  await expect(page.getByRole('row')).toHaveCount(2);
  await expectAccessible(page);
  await page.getByRole('table').getByRole('link').click();

  const dialog = await open(page, /^Cancel: Lily, \w+ \d/);
  await expect(dialog).toContainText('Nobody is charged.');
  await confirm(page, 'Cancel lesson');
  await section(page, 'Lessons').locator('label', { hasText: 'Finished' }).click();
  await open(page, /^Waive/);
  await confirm(page, 'Waive the charge');
  await expect(section(page, 'Balance')).toContainText('4 lessons');

  await open(page, 'Adjust balance');
  await dialog.getByRole('radio', { name: 'Take lessons away' }).check();
  await dialog.getByRole('textbox', { name: 'Lessons' }).fill('5');
  await dialog.getByLabel('Reason').fill('A workbook');
  await expect(dialog.getByRole('alert')).toContainText('At most 4');
  await expect(dialog.getByRole('button', { name: 'Take lessons away' })).toBeDisabled();
  await dialog.getByRole('textbox', { name: 'Lessons' }).fill('0.5');
  await confirm(page, 'Take lessons away');
  await page.getByRole('tab', { name: 'Ledger' }).click();
  await expect(page.getByRole('row', { name: /A workbook/ })).toContainText('−0.5');
  await expect(page.getByRole('tab', { name: 'Ledger' })).toBeInViewport();

  await open(page, 'Lock account');
  await confirm(page, 'Lock account');
  await page.getByRole('tab', { name: 'Changes by staff' }).click();
  await expect(page.getByRole('tabpanel')).toContainText('Locked an account');
  await expectAccessible(page);
  expect(await family.refusal('GET /parent/findById')).toBe('UNAUTHENTICATED');
});

test('a family that cannot be reached is on Today at once, until it is dismissed', async ({ page, school }) => {
  const advisor = await logInToConsole(page, school.url, 'advisor');
  await advisor.call('POST /console/family', {
    ...{ name: 'Qiu Lan', locale: 'en', zoneId: 'Asia/Shanghai' },
    ...{ email: null, phone: { countryCode: '86', mobile: '13900007711' } },
  });
  await page.goto('/console/');
  const row = page.getByRole('listitem').filter({ hasText: 'Qiu Lan' });
  await expect(row).toContainText('cannot be reached');
  await row.getByRole('button', { name: 'Dismiss' }).click();
  await expect(row).toBeHidden();
});
