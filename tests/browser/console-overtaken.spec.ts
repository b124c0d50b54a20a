// Someone else changes the record while a form is open, so that the screen would no longer offer that form.
import { DESKTOP, logInToConsole } from './support/console.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ ...DESKTOP, ownSchool: true });

test('an edit stays, with its refusal, when its announcement is cancelled or its note removed', async ({
  page,
  school,
}) => {
  const staff = await logInToConsole(page, school.url, 'advisor');
  const dialog = page.getByRole('dialog');
  await page.goto('/console/announcements');
  await page.getByRole('link', { name: /Talk Club has places/ }).click();
  const title = page.getByRole('textbox', { name: 'Title (English)' });
  await title.fill('Two places left');
  await page.getByRole('button', { name: /^Review/ }).click();
  await staff.call('POST /console/announcement/cancel', { announcementId: page.url().split('/').at(-1)! });
  await dialog.getByRole('button', { name: 'Schedule' }).click();
  await expect(page.getByText('It was cancelled before your changes were saved')).toBeVisible();
  await expect(dialog).toContainText('This announcement has been cancelled');
  await dialog.getByRole('button', { name: 'Back' }).click();
  await expect(title).toHaveValue('Two places left');
  await page.getByRole('button', { name: 'Discard my changes' }).click();
  await expect(title).toHaveCount(0);

  const { id: familyId } = await school.signUp();
  const { id: noteId } = await staff.call('POST /console/family/note', {
    familyId,
    text: 'Rang',
    requestId: 'a-first-note',
  });
  await page.goto(`/console/families/${familyId}`);
  await page.getByRole('article').getByRole('button', { name: /^Edit/ }).click();
  await dialog.getByRole('textbox').fill('Rang twice');
  await staff.call('DELETE /console/family/note', { familyId, noteId });
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('article')).toHaveCount(0);
  await expect(dialog.getByRole('alert')).toBeVisible();
  await expect(dialog.getByRole('textbox')).toHaveValue('Rang twice');
});

test('a confirmation that is refused says so, though its button has gone', async ({ page, school }) => {
  const owner = await logInToConsole(page, school.url, 'owner');
  await page.goto('/console/pay');
  await page.getByRole('link', { name: /waits to be closed/ }).click();
  await page.getByRole('button', { name: 'Close the month' }).waitFor();
  await page.getByRole('link', { name: 'Hannah' }).click();
  await page.getByRole('button', { name: /^Remove this line/ }).click();
  await owner.call('PUT /console/pay/close', { month: new URL(page.url()).searchParams.get('month')! });
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByText('This month is closed')).toBeVisible();
});
