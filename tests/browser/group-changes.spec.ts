import { randomUUID } from 'node:crypto';
import type { Client } from '../support/client.ts';
import type { Family } from '../support/family.ts';
import { expectAccessible } from './support/accessibility.ts';
import { answer, listed, press } from './support/console-family.ts';
import { DESKTOP, logInToConsole } from './support/console.ts';
import { expect, test } from './support/fixtures.ts';

const addDays = (when: string, days: number) =>
  new Date(Date.parse(when.slice(0, 10)) + days * 86_400_000).toISOString().slice(0, 10);

test.use({ ...DESKTOP, ownSchool: true });

/** Grace's Talk Club, which has just opened, and Oliver's that has run for a month. */
async function joinGrace(advisor: Client, family: Family) {
  const groups = (await advisor.call('GET /console/groups')).filter(({ courseName }) => /Talk Club/.test(courseName));
  const group = groups.find(({ teacherNickname }) => teacherNickname === 'Grace')!;
  const enrollmentId = await family.enroll(group.courseId);
  const seat = { id: group.teacherId, enrollmentId, ...group.times[0]! };
  await family.call('PUT /teachingTimeSlots/timeSlot/toggleBooked', seat);
  await family.call('PUT /enrollment/start', { id: enrollmentId });
  return { group, enrollmentId, ahead: groups[0]! };
}

test('staff give a group another teacher and time, past a clash and a stale preview', async ({ page, school }) => {
  const advisor = await logInToConsole(page, school.url, 'advisor');
  const family = await school.signUp({ lessons: 20 });
  const { group, ahead } = await joinGrace(advisor, family);
  // After her first lesson.
  const firstDate = addDays((await family.bookedTimes())[0]!, 4);
  await page.goto(`/console/groups/${group.id}`);
  await press(page, 'Change teacher or times');
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('button', { name: 'Change the group' })).toBeDisabled();

  await dialog.getByLabel('Teacher').selectOption({ label: 'Oliver' });
  await dialog.getByLabel('From').fill(firstDate);
  await dialog.getByLabel('Meet at other weekly times').check();
  await dialog.getByLabel('Day 1').selectOption(ahead.times[0]!.dayOfWeek);
  await dialog.getByLabel('Time 1', { exact: true }).selectOption(String(ahead.times[0]!.index));
  await expect(dialog.getByRole('alert')).toContainText('overlaps another weekly time');
  await dialog.getByLabel('Time 1', { exact: true }).selectOption({ label: '03:00' });
  await expect(listed(page, /^Meetings from then on/).first()).toContainText(/Oliver · was /);
  await expect(listed(page, /^Children whose families are told/)).toContainText(['Lily']);
  await expectAccessible(page);

  // Another tab gets there first.
  const other = { groupId: group.id, firstDate, times: [group.times[0]!] };
  await advisor.call('POST /console/group/change', { ...other, requestId: randomUUID() });
  await press(page, 'Change the group');
  await expect(dialog).toContainText('Things have changed');
  await answer(page, 'Change the group');
  await expect(page.getByText('The teacher and times above apply from')).toBeVisible();
});

test('a child moves to a group that is ahead only once staff accept what she misses', async ({ page, school }) => {
  const advisor = await logInToConsole(page, school.url, 'advisor');
  const family = await school.signUp({ lessons: 20 });
  const { enrollmentId, ahead } = await joinGrace(advisor, family);
  await page.goto(`/console/families/${family.id}`);
  await press(page, /^Change group/);
  const dialog = page.getByRole('dialog');
  await dialog.locator(`input[value="${ahead.id}"]`).check();
  await expect(listed(page, /^Lessons of the syllabus/).first()).toContainText('Lesson');
  await expect(dialog.getByRole('button', { name: 'Move', exact: true })).toBeDisabled();
  await expectAccessible(page);
  await dialog.getByLabel('Lily may miss the lessons').check();
  await answer(page, 'Move');

  expect((await family.enrollment(enrollmentId)).arranges).toMatchObject([{ teacherNickname: 'Oliver' }]);
  await page.goto(`/console/groups/${ahead.id}`);
  await expect(page.locator(`a[href$="${family.id}"]`)).toBeVisible();
});
