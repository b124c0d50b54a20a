import { describe, expect, test } from 'vitest';
import { cancel, finish, start } from '../support/booking.ts';
import { logInAs } from '../support/console.ts';
import { useSchool } from '../support/school.ts';
import { addClass, addGroup, addTeacher, TRIAL, type CourseTerms, type Time } from '../support/staff.ts';
import { meetingOf, taught } from '../support/teaching.ts';

const school = useSchool();
const AFTER_FIRST = '2027-01-12T19:30:00+08:00';

async function tuesdays({ credit = 4, ...course }: CourseTerms & { credit?: number } = {}) {
  const lessons = await addClass(school, course);
  const family = await school.signUp({ lessons: credit });
  const enrollmentId = await start(family, lessons, [['TUESDAY', '19:00']]);
  const first = (await family.lessons())[0]!;
  return {
    ...{ ...lessons, family, enrollmentId, first, arrangementId: first.id },
    meetingId: await meetingOf(school, first),
    teacher: await logInAs(school, 'TEACHER', lessons.teacherId),
    advisor: await logInAs(school, 'ADVISOR'),
    reread: () => family.call('GET /arrangement/findById', { id: first.id }),
    balance: async () => (await family.me()).balanceLessons,
  };
}

describe('a teacher', () => {
  test('records a lesson only after its start, is paid for once, and can edit her comment', async () => {
    const { teacher, meetingId, first, reread, balance } = await tuesdays();
    const record = (remark: string) =>
      teacher.refusal('PUT /console/meeting/record', { meetingId, lessons: [taught(first, remark)] });
    expect(await record('Early')).toBe('NOT_STARTED_YET');

    await school.travelTo(AFTER_FIRST);
    await Promise.all([record('Good'), record('Good')]);
    await record('Very good');
    expect(await reread()).toMatchObject({ status: 'FINISHED', remark: 'Very good', star: 5 });
    expect(await balance()).toBe(3);
  });

  test("cannot record another meeting's child, or change an outcome", async () => {
    const [mine, other] = [await tuesdays(), await tuesdays()];
    const { teacher, meetingId, arrangementId } = mine;
    await school.travelTo(AFTER_FIRST);
    expect(await teacher.refusal('PUT /console/meeting/record', { meetingId, lessons: [taught(other.first)] })).toBe(
      'NOT_FOUND',
    );

    await teacher.call('PUT /console/meeting/record', {
      meetingId,
      lessons: [{ arrangementId, outcome: 'ABSENT_STUDENT' }],
    });
    expect(await mine.reread()).toMatchObject({ cancelReason: 'ABSENT_STUDENT', charged: true });
    expect(await teacher.refusal('PUT /console/meeting/record', { meetingId, lessons: [taught(mine.first)] })).toBe(
      'NOT_BOOKED',
    );
  });

  test('calls off a lesson inside the cutoff, free', async () => {
    const { teacher, meetingId, reread, balance } = await tuesdays();
    await school.travelTo('2027-01-12T18:00:00+08:00');
    for (let sent = 0; sent < 2; sent++)
      await teacher.call('PUT /console/meeting/callOff', { meetingId, cancelReason: 'LEAVE_TEACHER' });
    expect(await reread()).toMatchObject({
      status: 'CANCELED',
      cancelReason: 'LEAVE_TEACHER',
      charged: false,
      movable: true,
    });
    expect(await balance()).toBe(4);
  });

  test('records a whole group at once, or none of it', async () => {
    const group = await addGroup(school);
    const families = [await school.signUp({ lessons: 6 }), await school.signUp({ lessons: 6 })];
    for (const family of families) await start(family, group, [['TUESDAY', '19:00']]);
    const [a, b] = await Promise.all(families.map(async (family) => (await family.lessons())[0]!));
    const teacher = await logInAs(school, 'TEACHER', group.teacherId);
    const meetingId = await meetingOf(school, a);
    await school.travelTo(AFTER_FIRST);
    await cancel(families[1]!, b);

    expect(await teacher.refusal('PUT /console/meeting/record', { meetingId, lessons: [taught(a), taught(b)] })).toBe(
      'NOT_BOOKED',
    );
    expect(await families[0]!.lessons({ status: 'FINISHED' })).toEqual([]);
    await teacher.call('PUT /console/meeting/record', { meetingId, lessons: [taught(a)] });
    expect(await teacher.refusal('PUT /console/meeting/callOff', { meetingId, cancelReason: 'ABSENT_TEACHER' })).toBe(
      'ALREADY_TAUGHT',
    );
  });
});

describe('staff', () => {
  test('waive a disputed charge once, and the credit books the next lesson', async () => {
    const { family, advisor, arrangementId, reread, balance } = await tuesdays({ credit: 2 });
    await school.travelTo('2027-01-12T18:00:00+08:00');
    await family.call('PUT /arrangement/cancel', { id: arrangementId, cancelReason: 'ABSENT_TEACHER' });
    expect(await balance()).toBe(1);

    for (let sent = 0; sent < 2; sent++) await advisor.call('PUT /console/lesson/waive', { arrangementId });
    expect([await balance(), (await reread()).charged]).toEqual([2, false]);
    expect(await family.bookedTimes()).toEqual(['2027-01-19T19:00', '2027-01-26T19:00']);
  });

  test.each([
    ['LEAVE_STUDENT', false, 3],
    ['LEAVE_STUDENT', true, 4],
    ['LEAVE_TEACHER', false, 4],
  ] as const)('cancel inside the cutoff for %s, waived %s, leaving %i', async (cancelReason, waive, left) => {
    const { advisor, arrangementId, balance } = await tuesdays();
    await school.travelTo('2027-01-12T18:00:00+08:00');
    await advisor.call('PUT /console/lesson/cancel', { arrangementId, cancelReason, waive });
    expect(await balance()).toBe(left);
  });

  test('correct an outcome back and forth, and the ledger and the syllabus follow', async () => {
    const { family, advisor, arrangementId, first, teacherId, balance } = await tuesdays({ credit: 2 });
    await school.travelTo(AFTER_FIRST);
    await finish(family, first);
    await family.call('PUT /arrangement/review', { id: arrangementId, rank: 1 });
    const booked = async () => (await family.lessons({ status: 'BOOKED' })).map(({ lessonFullName }) => lessonFullName);

    await advisor.call('PUT /console/lesson/correct', { arrangementId, outcome: 'ABSENT_TEACHER' });
    expect([await balance(), await booked()]).toEqual([2, ['Lesson 1: Story 1', 'Lesson 2: Story 2']]);
    expect(await family.call('GET /teacher/findById', { id: teacherId })).toMatchObject({ reviewCount: 0 });

    for (let sent = 0; sent < 2; sent++)
      await advisor.call('PUT /console/lesson/correct', { arrangementId, outcome: 'FINISHED', star: 4 });
    expect([await balance(), await booked()]).toEqual([1, ['Lesson 2: Story 2']]);
  });

  test('are told by the preview that a lesson was not taught, if its time went to another', async () => {
    const { family, advisor, first, arrangementId, enrollmentId, courseId, teacherId } = await tuesdays();
    const tuesday: Time[] = [['TUESDAY', '19:00']];
    await cancel(family, first);
    await family.call('PUT /enrollment/cancel', { id: enrollmentId });
    const other = await school.signUp({ lessons: 2 });
    await start(other, { courseId, teacherId }, tuesday);
    await start(family, await addClass(school), tuesday);
    await school.travelTo(AFTER_FIRST);

    const refusals = () =>
      Promise.all(
        (['POST /console/lesson/correct/preview', 'PUT /console/lesson/correct'] as const).map((call) =>
          advisor.refusal(call, { arrangementId, outcome: 'FINISHED', star: 4 }),
        ),
      );
    expect(await refusals()).toEqual(['TEACHER_BUSY', 'TEACHER_BUSY']);
    const meetingId = await meetingOf(school, (await other.lessons())[0]!);
    await advisor.call('PUT /console/meeting/callOff', { meetingId, cancelReason: 'ABSENT_TEACHER' });
    expect(await refusals()).toEqual(['CHILD_BUSY', 'CHILD_BUSY']);
  });

  test('cannot charge a family that has nothing left', async () => {
    const { family, advisor, arrangementId, meetingId } = await tuesdays({ credit: 2 });
    await advisor.call('PUT /console/meeting/callOff', { meetingId, cancelReason: 'LEAVE_TEACHER' });
    for (const lesson of await family.lessons({ status: 'BOOKED' })) await finish(family, lesson);
    await school.travelTo(AFTER_FIRST);
    expect(await advisor.refusal('PUT /console/lesson/correct', { arrangementId, outcome: 'ABSENT_STUDENT' })).toBe(
      'TOO_LITTLE_TO_CHARGE',
    );
  });

  test.each([
    ['a course', { lessons: 1 }],
    ['a trial', TRIAL],
  ])('reopen %s by taking back its last lesson', async (_name, course) => {
    const { family, advisor, arrangementId, first, enrollmentId } = await tuesdays(course);
    await finish(family, first);
    await advisor.call('PUT /console/lesson/correct', { arrangementId, outcome: 'LEAVE_TEACHER' });
    expect(await family.enrollment(enrollmentId)).toMatchObject({ status: 'CREATED', finishedLessons: 0 });
  });

  test('give a lesson to a substitute who is free, at the same cost, and it is not booked twice', async () => {
    const { family, advisor, meetingId, courseId, reread } = await tuesdays();
    const busy = await tuesdays();
    const teacherId = await addTeacher(school, [courseId], { nickname: 'Sub', rate: 200, zoneId: 'Europe/London' });
    const offered = await advisor.call('GET /console/meeting/substitutes', { meetingId });
    expect(offered[0]).toMatchObject({
      id: teacherId,
      teachesCourse: true,
      startDateTime: '2027-01-12T11:00:00+00:00',
    });
    expect(offered.map(({ id }) => id)).not.toContain(busy.teacherId);
    expect(await advisor.refusal('PUT /console/meeting/substitute', { meetingId, teacherId: busy.teacherId })).toBe(
      'TEACHER_BUSY',
    );

    await advisor.call('PUT /console/meeting/substitute', { meetingId, teacherId });
    await school.travelTo('2027-01-08T10:00:00+08:00');
    expect(await reread()).toMatchObject({ teacherNickname: 'Sub', substitute: true, cost: 1 });
    expect(await family.bookedTimes()).toEqual(['2027-01-12T19:00', '2027-01-19T19:00', '2027-01-26T19:00']);
  });
});
