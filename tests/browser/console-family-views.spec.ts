import { readFile } from 'node:fs/promises';
import { expectAccessible } from './support/accessibility.ts';
import { answer, openFamily, press } from './support/console-family.ts';
import { DESKTOP, logInToConsole } from './support/console.ts';
import { expect, test } from './support/fixtures.ts';

test.use(DESKTOP);

test('a view, its filter and its order outlast a reload, and are what is exported', async ({ page, school }) => {
  await logInToConsole(page, school.url, 'advisor');
  await page.goto('/console/families');
  const parents = page.getByRole('table').getByRole('link');
  await page.getByRole('combobox', { name: 'Teacher' }).selectOption('Ava');
  await press(page, /^Balance$/);
  await expect(parents).toHaveText(['沈佳', 'Nora Quinn', '徐红']);
  await press(page, /^Balance$/);
  await expect(parents.first()).toHaveText('徐红');
  await page.reload();
  await expect(parents).toHaveText(['徐红', 'Nora Quinn', '沈佳']);

  await press(page, 'Running out 1');
  await expect(page.getByRole('row').last()).toContainText(/Nora Quinn.*Aoife.*Running out.*Covered to/);
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export')]);
  expect((await readFile(await download.path(), 'utf8')).trim().split('\r\n')).toEqual([
    expect.stringMatching(/^Parent,Children/),
    expect.stringMatching(/^Nora Quinn,Aoife,low@example.com/),
  ]);

  await press(page, 'Assign these');
  await page.getByRole('dialog').getByLabel('Advisor').selectOption('Olivia (invented)');
  await answer(page, 'Assign');
  await expect(page.getByRole('row').last()).toContainText('Olivia');

  await press(page, 'Announce to these');
  await expect(page).toHaveURL(/announcements\/new\?view=RUNNING_OUT&teacherId=[\da-f-]{36}$/);
  await expect(page.getByRole('heading', { name: 'New announcement' })).toBeVisible();

  await page.goto('/console/report');
  const funnel = page.getByRole('region', { name: 'From sign-up to renewal' });
  await funnel.locator('label', { hasText: 'Not invited' }).click();
  await expect(funnel.getByRole('row').last()).toContainText(/^Not invited\d+\d \(\d+%\)/);
  await expectAccessible(page);
});

test('a follow-up and its note come up on Today, and the parent has her advisor', async ({ page, school }) => {
  const family = await school.signUp();
  const advisor = await openFamily(page, family);
  await press(page, 'Add a note');
  await page.getByRole('dialog').getByRole('textbox').fill('Asked about <b>Sundays</b>');
  await answer(page, 'Save');
  await press(page, 'Assign or set a date');
  await page.getByRole('dialog').getByRole('combobox').selectOption('Olivia (invented)');
  const { today } = await advisor.call('GET /console/family/followUp', { familyId: family.id });
  await page.getByRole('dialog').getByLabel('Follow up on').fill(today);
  await answer(page, 'Save');
  await expect(page.getByText('The parent sees Olivia (invented) as her advisor')).toBeVisible();
  await expectAccessible(page);
  expect((await family.call('GET /school/info')).advisor).toMatchObject({ name: 'Olivia (invented)', viaSchool: true });

  await page.goto('/console');
  const row = page.getByRole('listitem').filter({ hasText: 'Asked about <b>Sundays</b>' });
  await row.getByRole('button', { name: 'Dealt with' }).click();
  await expect(row).toBeHidden();
});
