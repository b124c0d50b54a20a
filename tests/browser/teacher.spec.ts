import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import { enrollWithTeacher, holdRequests } from './support/booking.ts';
import { expect, logIn, test, toast } from './support/fixtures.ts';
import { button } from './support/roles.ts';

const TOGGLE = '**/timeSlot/toggleBooked';
const summary = (page: Page) => page.getByRole('region', { name: 'Your times' });

/** The times of the day's open slots. */
async function openTimes(page: Page) {
  const open = page.getByRole('button', { name: /\d Available$/ });
  await expect(open.first()).toBeVisible();
  return (await open.allTextContents()).map((text) => text.replace(' Available', ''));
}

test("a New York teacher's Sunday evening is booked under a Shanghai parent's Monday", async ({ page, school }) => {
  const family = await school.signUp({ lessons: 2 });
  const { enrollmentId, path } = await enrollWithTeacher(family, 'Story Time');
  await logIn(page, family);
  await page.goto(path);
  await expect(page.getByText('Shanghai time · every week')).toBeVisible();

  await page.getByRole('tab', { name: 'Monday' }).click();
  await button(page, '09:00 Available').click();
  await expect(summary(page)).toContainText(/Lily · 1 lesson a weekMon 09:00 Hannah/);
  await expect(summary(page)).toContainText('Starts next week. First lesson: Mon 11 Jan, 09:00.');
  expect((await family.enrollment(enrollmentId)).arranges).toMatchObject([{ dayOfWeek: 'SUNDAY', index: 40 }]);

  await page.getByRole('button', { name: 'Start' }).click();
  await expect(toast(page)).toHaveText('Course started');
  await expect(page).toHaveURL('/enrollments');
  expect((await family.bookedTimes())[0]).toBe('2027-01-11T09:00');

  await page.getByRole('link', { name: 'Mon 09:00 Hannah' }).click();
  await expect(summary(page)).toContainText('from next week on');
  await page.getByRole('button', { name: 'Back' }).last().click();
  await expect(page).toHaveURL('/enrollments');

  await family.call('PUT /enrollment/suspend', { id: enrollmentId });
  await page.goto(path);
  await page.getByRole('button', { name: 'Restart' }).click();
  await expect(toast(page)).toHaveText('Course restarted');
  await family.call('PUT /enrollment/cancel', { id: enrollmentId });
});

test('taps show at once on a slow network, are sent in order, and Start waits for them', async ({ page, school }) => {
  const family = await school.signUp();
  const { enrollmentId, path } = await enrollWithTeacher(family, 'Story Time');
  await logIn(page, family);
  await page.goto(`${path}?day=tuesday`);
  const [first, second, third] = await openTimes(page);
  const sent: boolean[] = [];
  page.on('request', (request) => request.url().endsWith('toggleBooked') && sent.push(request.postDataJSON().booked));
  const release = await holdRequests(page, TOGGLE);

  for (const time of [first, second, third]) await button(page, `${time} Available`).click();
  // By keyboard, since so quick a second tap on one cell would be a double tap.
  await button(page, `${second} Booked`).press('Enter');
  await expect(page.getByRole('button', { pressed: true })).toHaveText([`${first} Booked`, `${third} Booked`]);
  await page.getByRole('button', { name: 'Start' }).click();
  await expect.poll(() => sent).toEqual([true]);
  release();

  const addFunds = page.getByRole('dialog').getByRole('link', { name: 'Add Funds' });
  await expect(addFunds).toHaveAttribute('href', `/recharge?redirect=${encodeURIComponent(`${path}?day=tuesday`)}`);
  expect(sent).toEqual([true, true, true, false]);
  await expect(summary(page)).toContainText(`2 lessons a weekTue ${first} Tue ${third} Hannah`);
  await family.call('PUT /enrollment/cancel', { id: enrollmentId });
});

test('whoever loses a slot is told and sees it taken, and a tap that fails is undone', async ({ page, school }) => {
  const [family, rival] = [await school.signUp(), await school.signUp()];
  const { path, week, teacher } = await enrollWithTeacher(family, 'Story Time');
  const rivalId = (await enrollWithTeacher(rival, 'Story Time')).enrollmentId;
  await logIn(page, family);
  await page.goto(`${path}?day=wednesday`);
  const [contested, other] = await openTimes(page);

  const { dayOfWeek, index } = Object.values(week.timeSlots)
    .flat()
    .find(({ startTime }) => startTime.startsWith(`2027-01-13T${contested}`))!;
  await rival.call('PUT /teachingTimeSlots/timeSlot/toggleBooked', {
    id: teacher.id,
    enrollmentId: rivalId,
    dayOfWeek,
    index,
  });
  await button(page, `${contested} Available`).click();
  await expect(toast(page)).toContainText(/just/i);
  await expect(button(page, `${contested} Booked by others`)).toBeVisible();

  await page.route(TOGGLE, (route) => route.abort());
  await button(page, `${other} Available`).click();
  await expect(toast(page)).toContainText('Cannot reach the school');
  await expect(button(page, `${other} Available`)).toBeEnabled();
  await rival.call('PUT /enrollment/cancel', { id: rivalId });
});

test('a 50-minute lesson takes two half hours, and either of them releases both', async ({ page, school }) => {
  const family = await school.signUp();
  const { enrollmentId, path } = await enrollWithTeacher(family, 'Show and Tell');
  await logIn(page, family);
  await page.goto(`${path}?day=thursday`);
  await expect(page.getByText('$50.00 a lesson')).toBeVisible();
  const [time] = await openTimes(page);

  await button(page, `${time} Available`).click();
  await expect(summary(page)).toContainText(`1 lesson a weekThu ${time}`);
  await expect(page.getByRole('button', { pressed: true })).toHaveText([`${time} Booked`, /Same lesson/]);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Same lesson' }).click();
  await expect(summary(page)).toContainText('Choose a time first');
  await expect(page.getByRole('button', { pressed: true })).toHaveCount(0);
  expect((await family.enrollment(enrollmentId)).arranges).toEqual([]);
});

test("any of a group's times takes a seat in all of them, and gives it up", async ({ page, school }) => {
  const family = await school.signUp();
  const { enrollmentId, teachers } = await enrollWithTeacher(family, 'Talk Club');
  const teacherId = teachers.find(({ nickname }) => nickname === 'Grace')!.id;
  const week = await family.call('GET /teachingTimeSlots/findByTeacherId', { teacherId, enrollmentId });
  const { seatsLeft, lessonsLeft } = week.groups[0]!;
  await logIn(page, family);
  await page.goto(`/teacher/${teacherId}/${enrollmentId}`);
  const group = page.getByRole('group', { name: 'Group of' });
  await expect(group).toContainText(new RegExp(`${seatsLeft} seats? left.*${lessonsLeft} lessons left`));

  await group.getByRole('button').last().click();
  await expect(summary(page)).toContainText(/2 lessons a week.*First lesson/);
  await expectAccessible(page);
  await expect(group.getByRole('button', { pressed: true })).toHaveText(['Sat 09:00 Booked', 'Sun 09:00 Booked']);
  await expect(group).toContainText(`${seatsLeft - 1 || 'No'} seat`);

  await group.getByRole('button').first().click();
  await expect(summary(page)).toContainText('Choose a time first');
  await expect(group).toContainText(`${seatsLeft} seat`);
});

test('a trial is one dated lesson: a new pick replaces the old, and it starts with no balance', async ({
  page,
  school,
}) => {
  const family = await school.signUp();
  const { enrollmentId, path } = await enrollWithTeacher(family, 'Hello English');
  await logIn(page, family);
  await page.goto(path);
  await page.getByRole('tab', { name: 'Fri 8 Jan' }).click();
  await expect(page.getByText('Shanghai time · Fri 8 Jan')).toBeVisible();
  const [first, second] = await openTimes(page);

  await button(page, `${first} Available`).click();
  await button(page, `${second} Available`).click();
  await expect(summary(page)).toContainText(`Start books one free lesson: Fri 8 Jan, ${second}.`);
  await expect(page.getByRole('button', { pressed: true })).toHaveText([`${second} Booked`]);
  await page.getByRole('button', { name: 'Start' }).click();
  await expect(page).toHaveURL('/enrollments');
  expect(await family.bookedTimes()).toEqual([`2027-01-08T${second}`]);

  await page.getByRole('link', { name: `Fri 8 Jan, ${second}` }).click();
  await expect(summary(page)).toContainText('The trial is booked');
  await expect(button(page, `${second} Booked`)).toBeDisabled();
  await family.call('PUT /enrollment/cancel', { id: enrollmentId });
});

test("a teacher's facts and certificates show, and her video plays in the page", async ({ page, school }) => {
  const family = await school.signUp();
  const { enrollmentId, path, teacher, teachers } = await enrollWithTeacher(family, 'Story Time');
  await logIn(page, family);
  await page.goto(path);

  await page.getByRole('tab', { name: 'Info' }).click();
  await expect(page.getByRole('definition')).toContainText([
    teacher.displayCountry,
    'American',
    'Gold',
    'Yes',
    '$25.00',
  ]);
  await expect(page.getByRole('button', { name: 'Start' })).toBeHidden();

  await page.getByRole('tab', { name: 'Introduction' }).click();
  await expect(page.getByText(teacher.introduction)).toBeVisible();
  const video = page.getByLabel("Hannah's introduction video");
  await expect(video).toHaveJSProperty('playsInline', true);
  await video.press('Space');
  await expect.poll(() => video.evaluate((element: HTMLVideoElement) => element.currentTime)).toBeGreaterThan(0.2);

  await page.getByRole('tab', { name: 'Certificates' }).click();
  await expect(page.getByRole('figure')).toHaveText(teacher.certificates.map(({ name }) => name));
  await expect(page.getByRole('figure').getByRole('img').first()).not.toHaveJSProperty('naturalWidth', 0);

  await page.goto(`/teacher/${teachers.find(({ certified }) => !certified)!.id}/${enrollmentId}?tab=certificates`);
  await expect(page.getByRole('tablist').first().getByRole('tab')).toHaveText(['Time', 'Info', 'Introduction']);
});
