import { expectAccessible } from './support/accessibility.ts';
import { DESKTOP, logInToConsole } from './support/console.ts';
import { expect, test } from './support/fixtures.ts';
import { button } from './support/roles.ts';

test.use({ ...DESKTOP, ownSchool: true });

test('a group whose teacher takes no new bookings says so, and another cannot be opened', async ({ page, school }) => {
  const advisor = await logInToConsole(page, school.url, 'advisor');
  const group = (await advisor.call('GET /console/groups'))[0]!;
  expect(group.obstacle).toBeNull();
  await page.goto(`/console/teachers/${group.teacherId}`);
  await page.getByLabel('Takes new bookings').uncheck();
  await button(page, 'Save').first().click();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  const obstacle = (await advisor.call('GET /console/group', { groupId: group.id })).obstacle!;
  expect(obstacle).toContain('new bookings');

  await page.getByRole('link', { name: 'Groups' }).click();
  const row = page.getByRole('row').filter({ has: page.locator(`a[href$="${group.id}"]`) });
  await expect(row).toContainText(obstacle);
  await button(page, 'Open a group').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Teacher').selectOption(group.teacherId);
  await button(page, 'Save').click();
  await expect(dialog.getByRole('alert')).toContainText('new bookings');
  await button(page, 'Back').click();
  await button(page, 'Leave').click();

  await row.getByRole('link').first().click();
  await expect(page.getByRole('alert')).toContainText(obstacle);
  await expectAccessible(page);
});

test("a group's page counts the seat that is held for its waiting list", async ({ page, school }) => {
  const advisor = await logInToConsole(page, school.url, 'advisor');
  const groupId = (await advisor.call('GET /console/waitlists')).find((list) => list.groupId)!.groupId!;
  await advisor.call('PUT /console/group/seats', { groupId, seats: 3 });
  await page.goto(`/console/groups/${groupId}`);
  await expect(page.getByText('3 of 3 seats taken · Held for the waiting list: 1')).toBeVisible();
});
