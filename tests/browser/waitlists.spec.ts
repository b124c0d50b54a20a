import { expectAccessible } from './support/accessibility.ts';
import { cancelCourses, enrollWithTeacher, pickOn } from './support/booking.ts';
import { DESKTOP } from './support/console.ts';
import { answer, openFamily, press } from './support/console-family.ts';
import { expect, logIn, test, toast } from './support/fixtures.ts';
import { button } from './support/roles.ts';

test('a parent waits for a taken time, hears that it is held, takes it and starts', async ({ page, school }) => {
  const [holder, family] = [await school.signUp(), await school.signUp({ lessons: 2 })];
  const { id, key, time } = await pickOn(holder, 'Story Time', '2027-01-13');
  const { enrollmentId } = await enrollWithTeacher(family, 'Story Time');
  await logIn(page, family);
  await page.goto(`/teacher/${key.id}/${enrollmentId}?day=wednesday`);
  const sheet = page.getByRole('dialog');

  await button(page, `${time} Booked by others`).click();
  await expect(sheet).toContainText('You would be no. 1 in line.');
  await expect(sheet).toContainText('for 24 hours');
  await sheet.getByRole('button', { name: 'Join the waiting list' }).dblclick();
  await expect(button(page, `${time} No. 1 in line`)).toBeVisible();
  await expect(sheet).toBeHidden();
  await expectAccessible(page);

  await holder.call('PUT /enrollment/cancel', { id });
  await page.goto('/notices');
  await expect(page.getByText('A place is held for you')).toBeVisible();
  await page.goto('/home');
  await page.getByRole('link', { name: /A place you waited for is held until Thu/ }).click();
  await expect(page.getByRole('group', { name: 'Lily · Story Time' })).toContainText('Held for you');
  await expectAccessible(page);
  await button(page, 'Take the place').click();
  await expect(button(page, `${time} Booked`)).toBeVisible();
  await button(page, 'Start').click();
  await expect.poll(() => family.bookedTimes()).toContain(`2027-01-13T${time}`);
  await cancelCourses(family);
});

test.describe('a full group', () => {
  test.use({ ownSchool: true });

  test('is joined from its card, and a declined seat passes on', async ({ page, school }) => {
    const [family, next] = [await school.signUp(), await school.signUp()];
    const { teacher, week, path } = await enrollWithTeacher(family, 'Math Games');
    const { id: groupId, times } = week.groups[0]!;
    const { dayOfWeek, index } = times[0]!;
    const holder = await school.signUp();
    const { enrollmentId } = await enrollWithTeacher(holder, 'Math Games');
    await holder.call('PUT /teachingTimeSlots/timeSlot/toggleBooked', {
      id: teacher.id,
      enrollmentId,
      dayOfWeek,
      index,
    });
    const advisor = await openFamily(page, family);
    await advisor.call('PUT /console/group/seats', { groupId, seats: 1 });

    await logIn(page, family);
    await page.goto(path);
    await button(page, 'Join the waiting list').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Join the waiting list' }).click();
    await expect(button(page, 'No. 1 in line')).toBeVisible();
    const { enrollmentId: hers } = await enrollWithTeacher(next, 'Math Games');
    await next.call('POST /waitlist', { enrollmentId: hers, teacherId: teacher.id, dayOfWeek, index });

    await advisor.call('PUT /console/group/seats', { groupId, seats: 2 });
    await page.goto('/waitlist');
    await button(page, 'Decline').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Decline' }).click();
    await expect(toast(page)).toContainText('You have left the waiting list');
    await expect(page.getByText('You are on no waiting list')).toBeVisible();
    expect(await next.call('GET /waitlist/findAll')).toMatchObject([{ heldUntil: expect.any(String) }]);
  });
});

test.describe('in the console', () => {
  test.use(DESKTOP);

  test('staff add a child to a list, see the line, and remove her', async ({ page, school }) => {
    const [holder, family] = [await school.signUp(), await school.signUp()];
    const { key, time } = await pickOn(holder, 'Story Time', '2027-01-13');
    await enrollWithTeacher(family, 'Story Time');
    await openFamily(page, family);
    const dialog = page.getByRole('dialog');

    await press(page, /^Choose times: Lily/);
    await dialog.getByLabel('Teacher').selectOption(key.id);
    await dialog.getByLabel('Wait for a place that is taken').selectOption(`Wed ${time}`);
    await press(page, 'Add to the waiting list');
    await expect(dialog).toContainText(`Waiting for Wed ${time}: no. 1 in line`);
    await answer(page, 'Done');

    await page.goto(`/console/families/${holder.id}`);
    await press(page, /^Cancel.*Lily/);
    await expect(dialog).toContainText('Someone is on the waiting list for a place that is given up');
    await cancelCourses(holder);
    await page.goto(`/console/families/${family.id}`);
    await expect(page.getByRole('table', { name: 'Waiting lists' })).toBeVisible();
    await press(page, /^Choose times: Lily/);
    await expect(dialog).toContainText(`Wed ${time} is held for this child`);
    await page.goto('/console/teachers');
    const row = page.getByRole('table', { name: 'Waiting lists' }).getByRole('row').filter({ hasText: family.email });
    await expect(row).toContainText('Thu 7 Jan');
    await expectAccessible(page);
    await row.getByRole('button', { name: 'Remove Lily from the waiting list' }).click();
    await answer(page, 'Remove');
    await expect(row).toBeHidden();
  });
});
