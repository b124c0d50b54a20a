import type { Page } from '@playwright/test';
import { pickTime, startCourse } from '../support/demo-courses.ts';
import { expectAccessible } from './support/accessibility.ts';
import { cancelCourses, setClock, startOn, takeWholeCourse } from './support/booking.ts';
import { DESKTOP } from './support/console.ts';
import { answer, listed, openFamily, press } from './support/console-family.ts';
import { expect, test, toast } from './support/fixtures.ts';

test.use(DESKTOP);

const CHANGED = /^Things have changed/;
const dialog = (page: Page) => page.getByRole('dialog');
const enrollments = (page: Page) => page.getByRole('region', { name: 'Enrollments' });

test("starting a second child names the first child's lessons that lose their credit", async ({ page, school }) => {
  const family = await school.signUp({ lessons: 2 });
  const { enrollmentId } = await startCourse(family, 'Story Time');
  const before = await family.bookedTimes(enrollmentId);
  await pickTime(family, 'Story Time', (await family.addChild({ nickname: 'Max' })).id);
  await openFamily(page, family);

  await press(page, /^Start: Max/);
  await expect(listed(page, 'Withdrawn for lack of credit: 1')).toHaveText([/Lily/]);
  await expect(listed(page, 'Booked: 1')).toHaveText([/Max/]);
  await expect(dialog(page)).toContainText('record a payment first');
  await expectAccessible(page);
  await answer(page, 'Back');
  expect(await family.bookedTimes(enrollmentId)).toEqual(before);

  await press(page, /^Start: Max/);
  await answer(page, 'Start');
  expect(await family.bookedTimes(enrollmentId)).toEqual(before.slice(0, 1));
});

test('a course is suspended, restarted, rearranged and cancelled, asking only where something is lost', async ({
  page,
  school,
}) => {
  const family = await school.signUp({ lessons: 2 });
  const { enrollmentId, lessons } = await startCourse(family, 'Story Time');
  const staff = await openFamily(page, family);

  await press(page, /^Suspend/);
  await expect(listed(page, 'Withdrawn free of charge: 2')).toHaveCount(2);
  await answer(page, 'Back');
  // A preview is never served from the cache.
  await staff.call('POST /console/family/adjustment', {
    familyId: family.id,
    requestId: crypto.randomUUID(),
    lessons: -1,
    reason: 'A workbook',
  });
  await press(page, /^Suspend/);
  await expect(listed(page, 'Withdrawn free of charge: 1')).toHaveCount(1);

  await family.buy(2);
  await dialog(page).getByRole('button', { name: 'Suspend' }).click();
  await expect(dialog(page).getByRole('alert')).toHaveText(CHANGED);
  await expect(listed(page, 'Withdrawn free of charge: 3')).toHaveCount(3);
  expect((await family.enrollment(enrollmentId)).status).toBe('STARTED');
  await answer(page, 'Suspend');
  expect(await family.bookedTimes()).toEqual([]);

  await press(page, /^Restart/);
  await expect(toast(page)).toHaveText('Course started');
  expect((await family.lessons({ status: 'BOOKED' }))[0]!.startDateTime).toBe(lessons[0]!.startDateTime);

  await press(page, /^Rearrange/);
  await expect(listed(page, 'Weekly times given up: 1')).toHaveCount(1);
  await answer(page, 'Back');
  await press(page, 'Cancel: Lily, Story Time');
  await expect(listed(page, 'Withdrawn free of charge: 3')).toHaveCount(3);
  await dialog(page).locator('[type=submit]').click();
  await press(page, /^Reopen/);
  await expect(enrollments(page).getByRole('button', { name: /^Choose times/ })).toBeVisible();
  expect((await family.enrollment(enrollmentId)).status).toBe('CREATED');
});

test('an adjustment that has gone out of date keeps its typing, and a void lists its lessons', async ({
  page,
  school,
}) => {
  const family = await school.signUp({ lessons: 2 });
  await startCourse(family, 'Story Time');
  await openFamily(page, family);

  await press(page, 'Adjust balance');
  await dialog(page).getByRole('radio', { name: 'Take lessons away' }).check();
  await dialog(page).getByRole('textbox', { name: 'Lessons' }).fill('2');
  await dialog(page).getByLabel('Reason').fill('Two workbooks');
  await expect(listed(page, 'Withdrawn for lack of credit: 2')).toHaveCount(2);
  const [first] = await family.lessons();
  await family.call('PUT /arrangement/cancel', { id: first!.id, cancelReason: 'LEAVE_STUDENT' });
  await dialog(page).getByRole('button', { name: 'Take lessons away' }).click();
  await expect(dialog(page).getByRole('alert')).toHaveText(CHANGED);
  await expect(dialog(page).getByLabel('Reason')).toHaveValue('Two workbooks');
  expect((await family.me()).balanceLessons).toBe(2);
  await expectAccessible(page);
  await dialog(page).getByRole('textbox', { name: 'Lessons' }).fill('1');
  await expect(listed(page, 'Withdrawn for lack of credit: 1')).toHaveCount(1);
  await expect(dialog(page).getByRole('alert')).toBeHidden();
  await answer(page, 'Take lessons away');

  await press(page, 'Record a payment');
  await dialog(page).getByLabel('Amount').fill('25');
  await dialog(page).getByLabel('Paid lessons').fill('1');
  await answer(page, 'Record');
  expect(await family.bookedTimes()).toHaveLength(2);
  await press(page, /^Void/);
  await expect(listed(page, 'Withdrawn for lack of credit: 1')).toHaveCount(1);
  await dialog(page).getByLabel('Reason').fill('Mistyped');
  await answer(page, 'Void');
  expect(await family.bookedTimes()).toHaveLength(1);
});

test('a move, a make-up and leave are previewed in their forms', async ({ page, school }) => {
  const family = await school.signUp({ lessons: 2 });
  const { lessons } = await startCourse(family, 'Story Time');
  await family.call('PUT /arrangement/cancel', { id: lessons[0]!.id, cancelReason: 'LEAVE_STUDENT' });
  await openFamily(page, family);
  const newTime = dialog(page).getByLabel('New time');

  await press(page, /^Move/);
  await dialog(page).getByLabel('Day', { exact: true }).selectOption({ index: 2 });
  await newTime.selectOption({ index: 1 });
  const movedTo = await newTime.inputValue();
  await expect(listed(page, 'Moved: 1')).toHaveText([/Lily.* was /]);
  await answer(page, 'Move');

  await page.getByRole('region', { name: 'Lessons' }).locator('label', { hasText: 'Cancelled' }).click();
  await press(page, /^Make up/);
  await newTime.selectOption({ index: 1 });
  const madeUpAt = await newTime.inputValue();
  await expect(listed(page, 'Booked: 1')).toHaveCount(1);
  await expect(listed(page, 'Withdrawn for lack of credit: 1')).toHaveCount(1);
  await answer(page, 'Make up');
  expect(await family.bookedTimes()).toEqual([madeUpAt, movedTo].map((time) => time.slice(0, 16)));

  await press(page, 'Add leave');
  await dialog(page).getByLabel('First day').fill('2027-03-01');
  await dialog(page).getByLabel('Last day').fill('2027-03-14');
  await expect(listed(page, 'Weekly dates skipped, not booked yet: 2')).toHaveCount(2);
  await answer(page, 'Add leave');
  await press(page, /^Undo leave/);
  await expect(toast(page)).toHaveText('Undone');
  expect(await family.call('GET /leave/findUpcoming')).toEqual([]);
});

test('a preview that fails can be asked for again, and nothing is saved without it', async ({ page, school }) => {
  const family = await school.signUp({ lessons: 2 });
  await startCourse(family, 'Story Time');
  await openFamily(page, family);

  await page.route('**/preview', (route) => route.abort());
  await press(page, /^Suspend/);
  await expect(toast(page)).toContainText('Cannot reach the school');
  await press(page, /^Cancel: Lily, \w+ \d/);
  await expect(dialog(page).getByRole('alert')).toContainText('Cannot reach the school');
  await expect(dialog(page).getByRole('button', { name: 'Cancel lesson' })).toBeDisabled();
  await page.unroute('**/preview');
  await dialog(page).getByRole('button', { name: 'Try again' }).click();
  await expect(listed(page, 'Cancelled for good: 1')).toHaveCount(1);
  expect(await family.bookedTimes()).toHaveLength(2);
});

test("a change of a family's zone shows the lesson that its leave would then take", async ({ page, school }) => {
  const family = await school.signUp({ lessons: 8 });
  await startOn(family, 'Story Time', '2027-01-12');
  // Tuesday morning in Shanghai is still Monday in Honolulu.
  await family.call('POST /leave', { firstDate: '2027-01-18', lastDate: '2027-01-18' });
  await openFamily(page, family);

  await press(page, 'Edit details');
  await dialog(page).getByLabel('Time zone').fill('Honolulu');
  await page.getByRole('option', { name: /Honolulu/ }).click();
  await expect(dialog(page).getByRole('listitem')).toHaveText([/Lily/]);
  await answer(page, 'Save');
  expect(await family.bookedTimes()).toHaveLength(2);
  await cancelCourses(family);
});

test.describe('as time passes', () => {
  test.use({ ownSchool: true });

  test('enrolling a child in a course that she has finished says that her progress is reset', async ({
    page,
    school,
  }) => {
    const family = await school.signUp({ lessons: 40 });
    const {
      enrollmentId,
      course: { lessonCount },
    } = await takeWholeCourse(family, 'Counting');
    await openFamily(page, family);

    await press(page, 'Enroll: Lily');
    await dialog(page).getByLabel('Course').selectOption({ label: 'Counting · One-to-one' });
    await expect(listed(page, 'Courses that begin again at lesson 1: 1')).toHaveText([
      `Lily · Counting · finished lessons that no longer count: ${lessonCount}`,
    ]);
    expect((await family.enrollment(enrollmentId)).status).toBe('FINISHED');
    await answer(page, 'Reopen');
    expect(await family.enrollment(enrollmentId)).toMatchObject({ status: 'CREATED', finishedLessons: 0 });
  });

  test('correcting an outcome shows its charge, and the lesson that pays for it', async ({ page, school }) => {
    const family = await school.signUp({ lessons: 2 });
    const { lessons } = await startCourse(family, 'Story Time');
    await family.call('PUT /arrangement/cancel', { id: lessons[0]!.id, cancelReason: 'LEAVE_STUDENT' });
    await setClock(family, lessons[0]!.startDateTime);
    await openFamily(page, family);

    await page.goto(`/console/families/${family.id}?lessons=CANCELED`);
    await press(page, /^Correct/);
    await expect(dialog(page).getByRole('button', { name: 'Save' })).toBeDisabled();
    await dialog(page).getByLabel('What happened').selectOption('FINISHED');
    await expect(listed(page, 'Withdrawn for lack of credit: 1')).toHaveText([/Lily/]);
    await family.buy(4);
    await dialog(page).getByRole('button', { name: 'Save' }).click();
    await expect(dialog(page).getByRole('alert')).toContainText(/changed/);
    await expect(listed(page, 'Withdrawn for lack of credit: 1')).toHaveCount(0);
    await answer(page, 'Save');
    expect((await family.me()).balanceLessons).toBe(5);
  });

  test('a free cancellation becomes charged, and an unrecorded lesson waits for its report', async ({
    page,
    school,
  }) => {
    const family = await school.signUp({ lessons: 2 });
    const { lessons } = await startCourse(family, 'Story Time');
    const [first, second] = lessons.map(({ startDateTime }) => Date.parse(startDateTime));
    const setClock = (time: number) => school.visitor.call('POST /demo/clock', { now: new Date(time).toISOString() });
    const HOUR = 3_600_000;

    await setClock(first! - 12.5 * HOUR);
    await openFamily(page, family);
    await press(page, /^Cancel: Lily, \w+ \d/);
    await expect(dialog(page)).toContainText('Nobody is charged.');
    await expect(dialog(page).getByLabel('Waive the charge')).toBeHidden();
    await setClock(first! - 11.5 * HOUR);
    await dialog(page).getByRole('button', { name: 'Cancel lesson' }).click();
    await expect(dialog(page).getByRole('alert')).toHaveText(CHANGED);
    await expect(dialog(page)).toContainText('The family is charged 1 lesson.');
    await dialog(page).getByLabel('Waive the charge').check();
    await expect(dialog(page)).toContainText('Nobody is charged.');
    await answer(page, 'Cancel lesson');
    await expect(page.getByRole('region', { name: 'Balance' })).toContainText('2 lessons');

    await setClock(second! + HOUR);
    await openFamily(page, family);
    const day = new RegExp(`${Number(lessons[1]!.startDateTime.slice(8, 10))} Jan`);
    const row = page.getByRole('region', { name: 'Lessons' }).getByRole('row', { name: day });
    await expect(row).toContainText("Waiting for the teacher's report");
    await expect(row).not.toContainText('Booked');
    await expect(enrollments(page).getByText("waiting for the teacher's report")).toContainText(day);
  });

  test('a trial whose time has come inside the cutoff shows its new date before it starts', async ({
    page,
    school,
  }) => {
    const family = await school.signUp();
    const series = await family.call('GET /serie/findAllVisible');
    const trial = series.flatMap(({ courses }) => courses).find(({ trial, type }) => trial && type === 'VIP')!;
    const { enrollmentId, teacher, slot } = await pickTime(family, trial.name);
    const shown = Date.parse((await family.enrollment(enrollmentId)).nextLessonDateTime!);
    const setClock = (minutesBefore: number) =>
      school.visitor.call('POST /demo/clock', { now: new Date(shown - minutesBefore * 60_000).toISOString() });

    await setClock(12 * 60 + 10);
    const staff = await openFamily(page, family);
    const { dayOfWeek, index } = slot;
    const pick = { familyId: family.id, id: teacher.id, enrollmentId, dayOfWeek, index, booked: true };
    await staff.call('PUT /console/family/teachingTimeSlots/timeSlot/toggleBooked', pick);
    await page.reload();
    await expect(enrollments(page)).toContainText('First lesson if started now');
    await setClock(12 * 60 - 10);
    await press(page, /^Start/);
    await expect(dialog(page).getByRole('alert')).toHaveText(CHANGED);
    await answer(page, 'Start');
    const { objects } = await staff.call('POST /console/family/arrangement/list', { familyId: family.id });
    expect(objects.map(({ startDateTime }) => Date.parse(startDateTime))).toEqual([shown + 7 * 24 * 3_600_000]);
  });
});
