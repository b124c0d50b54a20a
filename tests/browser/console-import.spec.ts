import iconv from 'iconv-lite';
import { Family, newEmail } from '../support/family.ts';
import { fixturePath, sheetXml, workbook } from '../support/spreadsheets.ts';
import { expectAccessible } from './support/accessibility.ts';
import { DESKTOP, logInToConsole } from './support/console.ts';
import { expect, logIn, test, toast } from './support/fixtures.ts';
import { button } from './support/roles.ts';

test.use(DESKTOP);

test('the owner fixes a file, previews and imports it, and the parent finds her child', async ({ page, school }) => {
  await logInToConsole(page, school.url, 'owner');
  await page.goto('/console/import');
  const chooser = page.getByLabel('Choose a file');
  await expect(page.getByRole('link', { name: 'Download a template' })).toBeVisible();

  await chooser.setInputFiles(fixturePath('families-problems.csv'));
  await expect(page.getByRole('table', { name: 'Problems (3)' })).toContainText('3 April 2019 or 4 March 2019');
  await expect(page.getByRole('main').getByRole('button', { name: 'Import' })).toHaveCount(0);
  await expectAccessible(page);

  const email = newEmail();
  const buffer = Buffer.from(`Email;Child name;Balance;Remarks\n${email};Ann;7,5;Likes cats`);
  const file = { name: 'pupils.csv', mimeType: 'text/csv', buffer };
  await chooser.setInputFiles(file);
  await expect(page.getByRole('row', { name: 'New 1 1 7.5 0' })).toBeVisible();
  await expect(page.getByText('These columns are not read: Remarks.')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('main').getByRole('button', { name: 'Import' }).click();
  await expect(page.getByText('pupils.csv is imported')).toBeVisible();
  await chooser.setInputFiles(file);
  await expect(page.getByRole('row', { name: 'Already there 1 1 7.5 0' })).toBeVisible();

  // The file gave no birthday, and the form does not insist on one.
  const family = await Family.logIn(school.url, { email });
  await logIn(page, family);
  await page.goto('/students');
  await page.getByRole('link', { name: 'Ann' }).click();
  await page.getByLabel('English nickname').fill('Annie');
  await button(page, 'Save').click();
  await expect(toast(page)).toContainText('updated');
  expect(await family.call('GET /student/findByParentId')).toMatchObject([{ nickname: 'Annie', birthday: null }]);
});

test('the owner chooses an encoding and a sheet, and the import keeps her choice', async ({ page, school }) => {
  await logInToConsole(page, school.url, 'owner');
  await page.goto('/console/import');
  const choose = (name: string, buffer: Buffer) =>
    page.getByLabel(/^Choose a file/).setInputFiles({ name, mimeType: 'application/octet-stream', buffer });
  const importButton = page.getByRole('main').getByRole('button', { name: 'Import' });

  await choose('big5.csv', iconv.encode(`Email,Child\n${newEmail()},林小安`, 'big5'));
  await expect(page.getByText('Choose the encoding of big5.csv')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Character encoding').selectOption('big5');
  await expect(page.getByText('林小安')).toBeVisible();
  await importButton.click();
  await expect(page.getByText('big5.csv is imported')).toBeVisible();

  const list = (balance: number) =>
    sheetXml([
      ['Email', 'Child', 'Balance'],
      [newEmail(), 'Ann', balance],
    ]);
  await choose('terms.xlsx', workbook({ Spring: list(4), Autumn: list(9) }));
  await expect(page.getByText('Choose the sheet of terms.xlsx')).toBeVisible();
  await page.getByLabel('Sheet', { exact: true }).selectOption('Autumn');
  await expect(page.getByRole('row', { name: 'New 1 1 9 0' })).toBeVisible();
  await importButton.click();
  await expect(page.getByText('terms.xlsx is imported')).toBeVisible();
});
