import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { finish, pick, slotSeenBy, start } from '../support/booking.ts';
import { logInAs } from '../support/console.ts';
import { useSchool } from '../support/school.ts';
import { addClass, addCourse, addGroup, TUESDAY } from '../support/staff.ts';

const school = useSchool();
const NORA = { nickname: 'Nora', zoneId: 'Europe/London', level: 'GOLD', country: 'UK', accent: 'BRITISH' } as const;
let owner: Awaited<ReturnType<typeof logInAs>>;
let advisor: typeof owner;

beforeAll(async () => {
  [owner, advisor] = [await logInAs(school, 'OWNER'), await logInAs(school, 'ADVISOR')];
});

test('a new teacher reaches parents once, with built-in pictures, and only the owner sets her rate', async () => {
  const courseId = await addCourse(school);
  const nora = {
    ...NORA,
    requestId: randomUUID(),
    courseIds: [courseId],
    certified: true,
    certificates: [{ name: { en: 'CELTA' } }],
  };
  expect(await advisor.send('POST /console/teacher', { ...nora, rate: 2 })).toMatchObject({ status: 403 });
  expect(await advisor.refusal('POST /console/teacher', { ...nora, zoneId: 'Mars/Base' })).toBe('UNKNOWN_ZONE');
  expect(await advisor.refusal('POST /console/teacher', { ...nora, courseIds: [randomUUID()] })).toBe('NOT_FOUND');
  const { id: teacherId } = await advisor.call('POST /console/teacher', nora);
  await advisor.call('POST /console/teacher', nora);
  expect(await advisor.refusal('PUT /console/teacher', { teacherId, rate: 1.2 })).toBe('OWNER_SETS_PRICES');
  await owner.call('PUT /console/teacher', { teacherId, rate: 1.2 });
  await advisor.call('PUT /console/teacher', { teacherId, rate: 1.2, level: 'PLATINUM' });

  const { objects } = await (await school.signUp()).call('POST /teacher/detail/list', { filters: { courseId } });
  expect(objects).toMatchObject([{ nickname: 'Nora', level: 'PLATINUM', fee: 30, certificates: [{ name: 'CELTA' }] }]);
  for (const url of [objects[0]!.avatar, objects[0]!.certificates[0]!.photo])
    expect((await fetch(school.url + url)).status).toBe(200);
});

test("a teacher edits her own profile, but not the school's terms or a colleague's", async () => {
  const [{ teacherId }, other] = [await addClass(school), await addClass(school)];
  const teacher = await logInAs(school, 'TEACHER', teacherId);
  const before = await teacher.call('GET /console/teacher', { teacherId });
  const changes = { nickname: 'Hanna', videoUrl: 'https://video.example/hi.mp4', passcode: '', certificates: [] };
  await teacher.call('PUT /console/teacher/profile', { teacherId, ...changes });

  for (const terms of [{ rate: 2 }, { level: 'PLATINUM' }, { courseIds: [] }, { certified: false }])
    expect((await teacher.send('PUT /console/teacher/profile', { teacherId, ...terms })).code).toBe('MALFORMED');
  for (const link of [{ videoUrl: 'javascript:void(0)' }, { classroomUrl: 'classroom.example/1' }])
    expect(await teacher.refusal('PUT /console/teacher/profile', { teacherId, ...link })).toBe('INVALID_LINK');
  expect(await teacher.call('GET /console/teacher', { teacherId })).toEqual({ ...before, ...changes });
  expect(await teacher.refusal('GET /console/teacher', { teacherId: other.teacherId })).toBe('NOT_FOUND');
  expect(await teacher.refusal('PUT /console/teacher/profile', { teacherId: other.teacherId, nickname: 'X' })).toBe(
    'NOT_FOUND',
  );
});

test("a teacher's new zone leaves her pupils' lessons where they are", async () => {
  const family = await school.signUp({ lessons: 2 });
  const taught = await addClass(school);
  const { teacherId } = taught;
  await start(family, taught, [TUESDAY]);
  await advisor.call('PUT /console/teacher', { teacherId, zoneId: 'Asia/Tokyo' });
  expect(await advisor.call('GET /console/teacher', { teacherId })).toMatchObject({ zoneName: 'Tokyo' });
  expect(await family.bookedTimes()).toEqual(['2027-01-12T19:00', '2027-01-19T19:00']);
  expect(await slotSeenBy(family, teacherId, ['TUESDAY', '20:00'])).toMatchObject({ status: 'BOOKED' });
});

test('a teacher with anything booked is not archived, and the refusal says what', async () => {
  const { teacherId } = await addGroup(school);
  expect(await advisor.send('PUT /console/teacher/archived', { teacherId, archived: true })).toMatchObject({
    code: 'TEACHER_STILL_TEACHES',
    data: { times: 0, groups: 1, lessons: 0 },
  });
  const taught = await addClass(school);
  await start(await school.signUp({ lessons: 2 }), taught, [TUESDAY]);
  const { message } = await advisor.send('PUT /console/teacher/archived', {
    teacherId: taught.teacherId,
    archived: true,
  });
  expect(message).toContain('Weekly times: 1. Groups: 0. Booked lessons: 2.');
});

test('a teacher with history is archived, leaves the lists, keeps her past lessons, and can be restored', async () => {
  const [family, newcomer] = [await school.signUp({ lessons: 2 }), await school.signUp()];
  const taught = await addClass(school, { lessons: 1 }, { nickname: 'Olive' });
  const { teacherId, courseId } = taught;
  await start(family, taught, [TUESDAY]);
  await finish(family, (await family.lessons())[0]);
  expect(await advisor.refusal('DELETE /console/teacher', { teacherId })).toBe('HAS_HISTORY');
  await advisor.call('PUT /console/teacher/archived', { teacherId, archived: true });

  expect((await newcomer.call('POST /teacher/detail/list', { searcher: { keyword: 'Olive' } })).total).toBe(0);
  expect((await newcomer.toggle(await newcomer.enroll(courseId), teacherId, ...TUESDAY)).code).toBe(
    'TEACHER_UNAVAILABLE',
  );
  expect(await advisor.refusal('PUT /console/teacher', { teacherId, available: true })).toBe('TEACHER_ARCHIVED');
  expect(await family.lessons()).toMatchObject([{ teacherNickname: 'Olive' }]);

  await advisor.call('PUT /console/teacher/archived', { teacherId, archived: false });
  await pick(newcomer, taught, [TUESDAY]);
});

test('a teacher with neither history nor a login is deleted', async () => {
  const [{ teacherId }, withLogin] = [await addClass(school), await addClass(school)];
  await logInAs(school, 'TEACHER', withLogin.teacherId);
  expect(await advisor.refusal('DELETE /console/teacher', { teacherId: withLogin.teacherId })).toBe(
    'TEACHER_LOGIN_KEPT',
  );
  await advisor.call('DELETE /console/teacher', { teacherId });
  expect(await advisor.refusal('GET /console/teacher', { teacherId })).toBe('NOT_FOUND');
});
