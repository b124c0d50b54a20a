import { expectAccessible } from './support/accessibility.ts';
import { DESKTOP, logInToConsole } from './support/console.ts';
import { answer, press } from './support/console-family.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ ...DESKTOP, ownSchool: true });

test("an advisor hands over some of a teacher's times, after another tab has changed them", async ({
  page,
  school,
}) => {
  const advisor = await logInToConsole(page, school.url, 'advisor');
  const teachers = await advisor.call('GET /console/teachers');
  const idOf = (name: string) => teachers.find(({ nickname }) => nickname === name)!.id;
  const request = { teacherId: idOf('Hannah'), toTeacherId: idOf('Marcus'), firstDate: '2027-01-18' };
  const left = async () => (await advisor.call('POST /console/teacher/handover/preview', request)).items;
  const all = await left();

  await page.goto(`/console/teachers/${request.teacherId}`);
  await press(page, 'Hand over');
  const dialog = page.getByRole('dialog');
  const confirm = dialog.getByRole('button', { name: 'Hand over' });
  await dialog.getByLabel('First day').fill(request.firstDate);
  await dialog.getByLabel('To teacher').selectOption({ label: 'Oliver' });
  await expect(dialog.getByRole('region', { name: /^Stays with Hannah/ })).toContainText(
    /Oliver does not offer this time\. Free then: .*Marcus/,
  );
  await expectAccessible(page);

  await dialog.getByLabel('To teacher').selectOption({ label: 'Marcus' });
  await expect(dialog.getByText('from the balance')).toHaveText([
    'Each new lesson of Story Time takes 1.2 lessons from the balance, instead of 1 lesson.',
  ]);
  await press(page, 'Choose none');
  await expect(confirm).toBeDisabled();
  await dialog.getByRole('checkbox').first().check();
  await expect(dialog).toContainText('Families who are told: 1');
  await expectAccessible(page);

  const day = all[0]!.startDateTimes[0]!.slice(0, 10);
  await advisor.call('POST /console/timeOff', { teacherId: request.toTeacherId, firstDate: day, lastDate: day });
  await confirm.click();
  await expect(dialog).toContainText('stays with Hannah. Marcus is away then.');
  await expect(dialog.getByRole('alert').filter({ hasText: 'nothing was saved' })).toBeInViewport({ ratio: 1 });
  await answer(page, 'Hand over');
  expect((await left()).filter(({ kind }) => kind === 'WEEKLY_TIME').map(({ id }) => id)).toEqual(
    all
      .filter(({ kind }) => kind === 'WEEKLY_TIME')
      .map(({ id }) => id)
      .slice(1),
  );
});
