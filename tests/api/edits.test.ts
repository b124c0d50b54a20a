import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { sql } from 'kysely';
import { beforeAll, describe, expect, test } from 'vitest';
import { ENDPOINTS, type Call } from '../../src/contract/api.ts';
import { syllabusOf } from '../../src/contract/syllabus.ts';
import { readTemplateText } from '../../src/contract/wechat-templates.ts';
import { EDITED_RECORDS } from '../../src/server/api/edited-records.ts';
import { DEFAULT_SECTIONS } from '../../src/server/modules/home/default-sections.ts';
import { transact } from '../../src/server/platform/database/transaction.ts';
import { finish, start } from '../support/booking.ts';
import { logInAs } from '../support/console.ts';
import { digestOf } from '../support/digest.ts';
import { addHandedIn } from '../support/homework.ts';
import { fieldsOf } from '../support/sample-inputs.ts';
import { useSchool } from '../support/school.ts';
import { addPages, lessonOf } from '../support/slides.ts';
import { addCard, addClass, addCourse, addGroup, addTeacher, TUESDAY } from '../support/staff.ts';
import { meetingOf, taught } from '../support/teaching.ts';

const school = useSchool();
const CONSOLE_CALLS = (Object.keys(ENDPOINTS) as Call[]).filter((call) => call.includes(' /console/'));
const EDITS = CONSOLE_CALLS.filter((call) => fieldsOf(call).some(({ kind }) => kind === 'was'));

/** The console's PUTs that replace no value that a colleague could have typed. Any other must take `was`. */
const ACTS = [
  /\/(archived|close|lock|unlock|void|move|toggleBooked|callOff|substitute)$/,
  /\/family\/(enrollment|flag|claim)\//,
  /\/lesson\/(cancel|waive|uphold)$/,
  /\/console\/(refund|today)\//,
  /\/console\/home\/confirm$/,
  // Nobody else can change it.
  /\/console\/me$/,
];

let owner: Awaited<ReturnType<typeof logInAs>>;
beforeAll(async () => {
  owner = await logInAs(school, 'OWNER');
});

async function lastEntry() {
  const [entry] = (await owner.call('POST /console/audit/list', { size: 1 })).objects;
  return entry!.details.map(({ label, was, value }) => `${label}: ${was === undefined ? '' : `${was} → `}${value}`);
}

test('each PUT of the console is an edit or an act, and the console sends no edit without `was`', () => {
  const puts = CONSOLE_CALLS.filter((call) => call.startsWith('PUT'));
  expect(puts.filter((call) => EDITS.includes(call) === ACTS.some((act) => act.test(call)))).toEqual([]);

  const sources = readdirSync('src/web/console', { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => ({ file, text: readFileSync(`src/web/console/${file}`, 'utf8') }));
  const sending = sources.filter(({ text }) => new RegExp(`(?<!<)'(${EDITS.join('|')})'`).test(text));
  expect(sending.length).toBeGreaterThan(10);
  expect(
    sending.filter(({ text }) => !/useRecordForm[<(]|<NoteDialog|\bwas: /.test(text)).map(({ file }) => file),
  ).toEqual([]);
});

describe('every edit', () => {
  /** What names the record, a field, and three values of it. */
  let cases: Partial<Record<Call, [key: object, field: string, values: unknown[]]>>;

  beforeAll(async () => {
    const { courseId, teacherId } = await addClass(school, { lessons: 2 });
    const courseIds = [courseId, await addCourse(school), await addCourse(school)];
    const courses = await Promise.all(courseIds.map((id) => owner.call('GET /console/course', { courseId: id })));
    const family = await school.signUp({ lessons: 2 });
    await start(family, { courseId, teacherId }, [TUESDAY]);
    const [lesson] = await family.lessons();
    await finish(family, lesson);
    await addHandedIn(school, family, lesson!.id);
    const coupon = { name: { en: 'Gift' }, description: { en: '' }, value: 5, days: 9, archived: false };
    const couponId = (await owner.call('POST /console/coupon', { ...coupon, requestId: randomUUID() })).id;
    const studentId = family.childId;
    const note = await owner.call('POST /console/pupil/note', { studentId, text: 'Shy', requestId: randomUUID() });
    const familyId = family.id;
    const called = await owner.call('POST /console/family/note', { familyId, text: 'Called', requestId: randomUUID() });

    const { id: announcementId } = await owner.call('POST /console/announcement', {
      ...({ kind: 'ANNOUNCEMENT', audience: { to: 'EVERYONE' }, sendAt: '2027-06-01T10:00' } as const),
      ...{ title: { en: 'Summer' }, body: { en: 'Soon' }, requestId: randomUUID() },
    });
    const names = ['Ann', 'Bea', 'Cat'];
    const texts = names.map((en) => ({ en }));
    const orders = ([a, b, c]: string[]) => [
      [a, b, c],
      [b, a, c],
      [a, c, b],
    ];
    const [unit] = syllabusOf(courses[0]!);
    const { usual } = await owner.call('GET /console/course/skills', { courseId });
    await owner.call('PUT /console/course/skills', { courseId, skills: usual });
    const [skill] = (await owner.call('GET /console/course/skills', { courseId })).skills;
    const lessonId = await lessonOf(school, courseIds[1]!);
    cases = {
      'PUT /console/staff': [{ staffId: (await logInAs(school, 'ADVISOR')).id }, 'name', names],
      'PUT /console/card': [{ cardId: await addCard(school) }, 'price', [100, 110.5, 120]],
      'PUT /console/coupon': [{ couponId }, 'value', [10, 11, 12]],
      'PUT /console/announcement': [{ announcementId }, 'title', texts],
      'PUT /console/family': [{ familyId: family.id }, 'nickname', names],
      'PUT /console/family/student/updateInfo': [{ familyId: family.id, id: family.childId }, 'name', names],
      'PUT /console/pupil/note': [{ studentId, noteId: note.id }, 'text', names],
      'PUT /console/family/note': [{ familyId, noteId: called.id }, 'text', names],
      'PUT /console/family/followUp': [{ familyId }, 'followUpDate', ['2027-02-01', '2027-02-02', '2027-02-03']],
      'PUT /console/advisor': [{ staffId: owner.id }, 'email', ['a@example.com', 'b@example.com', 'c@example.com']],
      'PUT /console/teacher': [{ teacherId }, 'rate', [1.1, 1.2, 1.3]],
      'PUT /console/teacher/profile': [{ teacherId }, 'videoUrl', ['', 'https://a.example', 'https://b.example']],
      'PUT /console/serie': [{ serieId: courses[0]!.serieId }, 'name', texts],
      'PUT /console/series/order': [{}, 'serieIds', orders(courses.map(({ serieId }) => serieId))],
      'PUT /console/course': [{ courseId }, 'introduction', texts],
      'PUT /console/courses/order': [{}, 'courseIds', orders(courseIds)],
      'PUT /console/course/syllabus': [{ courseId }, 'units', texts.map((name) => [{ ...unit, name }])],
      'PUT /console/course/skills': [{ courseId }, 'skills', texts.map((name) => [{ ...skill, name }])],
      'PUT /console/lesson/slides': [{ lessonId }, 'slideIds', orders(await addPages(school, lessonId, 3))],
      'PUT /console/course/homework': [{ lessonId: unit!.lessons[0]!.id }, 'homework', texts],
      'PUT /console/homework/answer': [{ arrangementId: lesson!.id }, 'answer', names],
      'PUT /console/group/seats': [{ groupId: (await addGroup(school)).groupId }, 'seats', [5, 6, 7]],
      'PUT /console/settings': [{}, 'listPrice', [30, 31.5, 32]],
      'PUT /console/page': [{ page: 'TERMS' }, 'body', texts],
      'PUT /console/wechatTemplate': [
        { purpose: 'REMINDER', fields: readTemplateText('{{thing1.DATA}}') },
        'templateId',
        names,
      ],
      'PUT /console/home': [{}, 'sections', texts.map((name) => [{ ...DEFAULT_SECTIONS[0], name }])],
      'PUT /console/meeting/record': [
        { meetingId: await meetingOf(school, lesson) },
        'lessons',
        names.map((remark) => [{ ...taught(lesson, remark), recordings: [] }]),
      ],
      'PUT /console/lesson/correct': [{ arrangementId: lesson!.id, outcome: 'FINISHED', star: 5 }, 'remark', names],
    };
  });

  test.for(EDITS)('%s lets one of two rivals through, and logs what it replaced', async (call) => {
    expect(cases, 'Add a case for it above').toHaveProperty([call]);
    const [key, field, [first, ...rivals]] = cases[call]!;
    const edit = (value: unknown) => owner.send(call, { ...key, [field]: value, was: { [field]: first } });
    school.setClock('2027-01-13T10:00:00+08:00');
    expect(await owner.send(call, { ...key, [field]: first })).toMatchObject({ success: true });

    // Later than every earlier entry.
    school.setClock(EDITS.indexOf(call) + 1);
    const answers = await Promise.all(rivals.map(edit));
    expect(answers.map(({ code = 'saved' }) => code).sort()).toEqual(['EDIT_CONFLICT', 'saved']);
    const logged = await owner.call('POST /console/audit/list', { size: 1 });
    expect(logged.objects[0]!.details.filter(({ was }) => was !== undefined)).toHaveLength(1);

    const winner = answers.findIndex(({ success }) => success);
    const before = await digestOf(school.db);
    expect((await edit(rivals[1 - winner])).code).toBe('EDIT_CONFLICT');
    expect(await digestOf(school.db)).toEqual(before);
    school.setClock(-60);
    expect(await edit(rivals[winner]), 'sent again').toMatchObject({ success: true });
    expect(await digestOf(school.db)).toEqual({ ...before, audit_entries: expect.any(String) });

    // A field that its reader forgot would be overwritten unchecked.
    const read = EDITED_RECORDS[call as 'PUT /console/settings'];
    const viewer = { role: 'OWNER', language: 'en', zoneId: 'UTC' };
    const record = await transact({ ...(await school.context()), viewer } as never, (tx) =>
      read(tx, { ...key, [field]: first }),
    );
    const unread = fieldsOf(call).filter(({ path: [name] }) => !(name! in { ...record, ...key, was: 0 }));
    expect(
      unread
        .map(({ kind }) => kind)
        .filter((kind) => !/^(removedLessonIds|seenFileIds|liftWaiver|planId|expectedCurrency)$/.test(kind)),
    ).toEqual([]);
  });
});

describe('two people', () => {
  let day = 13;
  const nextDay = () => school.setClock(`2027-01-${++day}T10:00:00+08:00`);

  test("change different parts of a login, the advisor and a teacher's courses, and both hold", async () => {
    const { id: staffId } = await logInAs(school, 'ADVISOR');
    await owner.call('PUT /console/staff', { staffId, active: false, was: { active: true } });
    await owner.call('PUT /console/staff', { staffId, name: 'Emma', was: { name: 'advisor' } });
    expect(await owner.call('GET /console/staff')).toContainEqual(
      expect.objectContaining({ name: 'Emma', active: false }),
    );

    const { advisor } = await owner.call('GET /console/settings');
    for (const part of [
      { email: 'emma@example.com' },
      { name: { en: 'Emma' } },
      { name: { ...advisor.name, 'zh-CN': '艾玛' } },
    ]) {
      nextDay();
      await owner.call('PUT /console/settings', { advisor: { ...advisor, ...part }, was: { advisor } });
    }
    expect((await owner.call('GET /console/settings')).advisor).toMatchObject({
      email: 'emma@example.com',
      name: { en: 'Emma', 'zh-CN': '艾玛' },
    });
    expect(await lastEntry()).toEqual(['Advisor · Name: Emma → Emma / 艾玛']);

    const [a, b] = [await addCourse(school), await addCourse(school)];
    const teacherId = await addTeacher(school, [a]);
    for (const courseIds of [[], [a, b]])
      await owner.call('PUT /console/teacher', { teacherId, courseIds, was: { courseIds: [a] } });
    expect((await owner.call('GET /console/teacher', { teacherId })).courseIds).toEqual([b]);
  });

  test('each rename a lesson, while a third adds one and sends it twice', async () => {
    const courseId = await addCourse(school, { lessons: 2 });
    const units = syllabusOf(await owner.call('GET /console/course', { courseId }));
    const [first, second] = units[0]!.lessons;
    const save = (...lessons: unknown[]) => {
      nextDay();
      return owner.send('PUT /console/course/syllabus', {
        courseId,
        units: [{ ...units[0], lessons }],
        was: { units },
      });
    };
    await save({ ...first, name: { en: 'Owls' } }, second);
    for (let tries = 0; tries < 2; tries++) await save(first, second, { name: { en: 'Bats' } });
    await save(first, { ...second, name: { en: 'Foxes' } });
    const saved = (await owner.call('GET /console/course', { courseId })).units;
    expect(saved.map(({ lessons }) => lessons.map(({ name }) => name.en))).toEqual([['Owls', 'Foxes', 'Bats']]);
    expect(await lastEntry()).toEqual(['Course: Stories', 'Units 1 · Lessons 2 · Name: Story 2 → Foxes']);

    expect(await save({ ...first, name: { en: 'Cats' } }, second)).toMatchObject({
      code: 'EDIT_CONFLICT',
      data: { conflicts: [{ label: 'Units 1 · Lessons 1 · Name', value: 'Owls' }] },
    });
  });

  test("are staff and the parent, and her form keeps staff's correction", async () => {
    const family = await school.signUp();
    const { id, nickname, name, gender, birthday } = await family.call('GET /student/findById', { id: family.childId });
    await owner.call('PUT /console/family/student/updateInfo', { familyId: family.id, id, birthday: '2017-01-02' });
    const untouched = { name, gender, birthday };
    expect(
      await family.call('PUT /student/updateInfo', { id, ...untouched, nickname: `${nickname}ann`, was: untouched }),
    ).toMatchObject({
      nickname: 'Lilyann',
      birthday: '2017-01-02',
    });

    await family.call('PUT /parent/updateInfo', { nickname: 'Amy', name: 'Amy Liu' });
    await owner.call('PUT /console/family', { familyId: family.id, name: 'Amy Lu', was: { name: 'Amy Liu' } });
    expect(await family.me()).toMatchObject({ nickname: 'Amy', name: 'Amy Lu', email: family.email });
    await owner.call('PUT /console/family', { familyId: family.id, name: 'Amy Lee' });
    expect(await family.me()).toMatchObject({ nickname: 'Amy Lee' });
  });
});

describe('the audit log', () => {
  const holds = async (text: string) =>
    (await sql`select from audit_entries where details::text like ${`%${text}%`}`.execute(school.db)).rows.length > 0;

  test('shows old and new values, a long text from where it changed, and no passcode', async () => {
    school.setClock('2027-02-01T10:00:00+08:00');
    const { id: staffId } = await logInAs(school, 'ADVISOR');
    await owner.call('PUT /console/staff', { staffId, role: 'OWNER' });
    expect(await lastEntry()).toEqual(['Login: advisor', 'Role: Advisor → Owner']);

    for (const fee of ['$5', '$6']) {
      school.setClock(1);
      await owner.call('PUT /console/page', { page: 'PRIVACY', body: { en: `${'Words. '.repeat(99)}Fee: ${fee}` } });
    }
    expect((await lastEntry())[1]).toMatch(/^Wording: ….{20,30}\$5 → ….{20,30}\$6$/);

    school.setClock(1);
    const teacherId = await addTeacher(school, [], { passcode: 'old-secret' });
    await owner.call('PUT /console/teacher', {
      teacherId,
      passcode: 'new-secret',
      classroomUrl: 'https://zoom.example/7?pwd=secret',
    });
    expect(await lastEntry()).toEqual([
      'Teacher: Hannah',
      'Classroom: https://classroom.example/1 → https://zoom.example/7?…',
      'Passcode: •••• → ••••',
    ]);
    expect(await holds('secret')).toBe(false);
  });

  test.for(['now', 'by the last release'])(
    "keeps nothing of a deleted family from a group's report made %s",
    async (when) => {
      const group = await addGroup(school, { lessons: 1 });
      const families = [await school.signUp(), await school.signUp()];
      for (const family of families) {
        const gift = { requestId: randomUUID(), lessons: 1, reason: 'Gift' };
        await owner.call('POST /console/family/adjustment', { ...gift, familyId: family.id });
        await start(family, group, [TUESDAY]);
      }
      const lessons = await Promise.all(families.map(async (family) => (await family.lessons())[0]));
      await school.travelTo('2027-01-12T20:00:00+08:00');
      const meetingId = await meetingOf(school, lessons[0]);
      for (const remark of ['Zelda lisps', 'Zelda reads'])
        await owner.call('PUT /console/meeting/record', {
          meetingId,
          lessons: lessons.map((lesson) => taught(lesson, remark)),
        });
      // The one who leaves is not the one that the entries are filed under.
      const [leaving, staying] = families;
      await sql`update audit_entries set parent_id = ${staying!.id}, details = details - ${when === 'now' ? '' : 'parentIds'}
      where details::text like '%Zelda%'`.execute(school.db);
      for (const name of ['Zelda Wu', 'Amy Wu'])
        await owner.call('PUT /console/family', { familyId: leaving!.id, name });

      expect(await holds('Zelda lisps')).toBe(true);
      await leaving!.call('POST /parent/deleteAccount', { forfeitedLessons: 0 });
      expect(await holds('Zelda')).toBe(false);
    },
  );
});

test("a teacher's deactivated login is not taken for none", async () => {
  const teacherId = await addTeacher(school, []);
  const { id: staffId, email } = await logInAs(school, 'TEACHER', teacherId);
  expect(await owner.call('GET /console/teacher', { teacherId })).toMatchObject({
    login: email,
    deactivatedLogin: null,
  });
  await owner.call('PUT /console/staff', { staffId, active: false });
  expect(await owner.call('GET /console/teacher', { teacherId })).toMatchObject({
    login: null,
    deactivatedLogin: email,
  });
});
