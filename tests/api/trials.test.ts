import { expect, test } from 'vitest';
import { cancel, finish, pick, slotSeenBy, start } from '../support/booking.ts';
import { useSchool } from '../support/school.ts';
import { addClass, THURSDAY, TRIAL } from '../support/staff.ts';

const school = useSchool();

test("a trial is one free lesson at the slot's next occurrence outside the cutoff", async () => {
  const family = await school.signUp();
  const trial = await addClass(school, TRIAL);
  const id = await pick(family, trial, [['WEDNESDAY', '19:00']]);
  expect((await family.enrollment(id)).nextLessonDateTime).toBe('2027-01-13T19:00:00+08:00');

  await start(family, trial, [THURSDAY]);
  expect(await family.lessons()).toMatchObject([{ startDateTime: '2027-01-07T19:00:00+08:00', trial: true, cost: 0 }]);
  expect((await slotSeenBy(family, trial.teacherId, ['WEDNESDAY', '19:00'])).status).toBe('AVAILABLE');
  expect((await family.toggle(id, trial.teacherId, 'FRIDAY', '19:00')).code).toBe('TRIAL_ALREADY_BOOKED');

  await school.travelTo('2027-01-20T10:00:00+08:00');
  expect(await family.lessons()).toHaveLength(1);
});

test.each([
  ['finishing', finish],
  ['a late cancellation', cancel],
])('%s ends a trial for good', async (_, end) => {
  const family = await school.signUp();
  const trial = await addClass(school, TRIAL);
  const id = await start(family, trial, [THURSDAY]);
  await school.travelTo('2027-01-07T18:00:00+08:00');
  await end(family, (await family.lessons())[0]);

  expect(await family.enrollment(id)).toMatchObject({ status: 'FINISHED', arranges: [] });
  expect(await family.refusal('PUT /enrollment/recreate', { id })).toBe('TRIAL_USED');
  expect(await family.refusal('POST /enrollment', { studentId: family.childId, courseId: trial.courseId })).toBe(
    'TRIAL_USED',
  );
  expect(await family.me()).toMatchObject({ balanceLessons: 0, totalConsumeLessons: 0 });
});

test('a booked trial keeps its date when an earlier one comes free', async () => {
  const family = await school.signUp();
  const leave = await family.call('POST /leave', { firstDate: '2027-01-07', lastDate: '2027-01-07' });
  await start(family, await addClass(school, TRIAL), [THURSDAY]);
  const booked = await family.lessons();
  expect(booked).toMatchObject([{ startDateTime: '2027-01-14T19:00:00+08:00' }]);

  const preview = await family.call('POST /leave/deleteById/preview', { id: leave.id });
  expect(preview).toMatchObject({ booked: [], withdrawn: [], reopened: [] });
  await family.call('DELETE /leave/deleteById', { id: leave.id });
  expect(await family.lessons()).toEqual(booked);
});

test('a free cancellation gives the trial back', async () => {
  const family = await school.signUp();
  const trial = await addClass(school, TRIAL);
  const id = await start(family, trial, [THURSDAY]);
  await cancel(family, (await family.lessons())[0]);
  expect(await family.enrollment(id)).toMatchObject({ status: 'CREATED', arranges: [] });

  expect((await slotSeenBy(family, trial.teacherId, THURSDAY, id)).startTime).toBe('2027-01-14T19:00:00+08:00');
  await start(family, trial, [THURSDAY]);
  expect(await family.bookedTimes()).toEqual(['2027-01-14T19:00']);
});

test('a trial that is moved is booked in the grid at its new time, and not at its old', async () => {
  const family = await school.signUp();
  const trial = await addClass(school, { ...TRIAL, lessonDuration: 50 });
  const id = await start(family, trial, [THURSDAY]);
  const [lesson] = await family.lessons();
  await family.call('PUT /arrangement/move', { id: lesson!.id, startDateTime: '2027-01-16T10:00:00+08:00' });

  const week = await family.call('GET /teachingTimeSlots/findByTeacherId', {
    teacherId: trial.teacherId,
    enrollmentId: id,
  });
  const booked = Object.values(week.timeSlots)
    .flat()
    .filter(({ status }) => status === 'BOOKED');
  expect(booked).toMatchObject([
    { startTime: '2027-01-16T10:00:00+08:00', enrollmentId: id },
    { startTime: '2027-01-16T10:30:00+08:00', enrollmentId: id, continuation: true },
  ]);
  expect((await family.toggle(id, trial.teacherId, 'SATURDAY', '10:00', false)).code).toBe('TRIAL_ALREADY_BOOKED');
});

test('rearranging inside the cutoff does not earn a second trial', async () => {
  const family = await school.signUp();
  const trial = await addClass(school, TRIAL);
  const id = await start(family, trial, [THURSDAY]);
  await school.travelTo('2027-01-07T18:00:00+08:00');
  await family.call('PUT /enrollment/rearrange', { id });
  await pick(family, trial, [['SATURDAY', '19:00']]);
  expect(await family.refusal('PUT /enrollment/start', { id })).toBe('TRIAL_USED');
});

test("a family has three trials, counted when booked, a deleted child's included", async () => {
  const family = await school.signUp();
  const trial = await addClass(school, TRIAL);
  const child = async () => (await family.addChild()).id;
  await start(family, trial, [THURSDAY]);
  await finish(family, (await family.lessons())[0]);
  await family.call('DELETE /student/deleteById', { id: family.childId });
  await start(family, trial, [['FRIDAY', '19:00']], await child());
  await start(family, trial, [['SATURDAY', '19:00']], await child());

  const id = await pick(family, trial, [['SUNDAY', '19:00']], await child());
  expect(await family.refusal('PUT /enrollment/start', { id })).toBe('TOO_MANY_TRIALS');
  await cancel(family, (await family.lessons({ status: 'BOOKED' }))[0]);
  expect(await family.refusal('PUT /enrollment/start', { id })).toBeUndefined();
});
