import { expect, test } from 'vitest';
import { BLANK_PAGE } from '../../src/contract/classroom/protocol.ts';
import { as, enter, openGroupLesson, openLesson, PATIENTLY, untilInRoom } from '../support/classroom.ts';
import { logInAs } from '../support/console.ts';
import { useSchool } from '../support/school.ts';
import { taught } from '../support/teaching.ts';

const school = useSchool();
const at = (time: string) => `2027-01-12T${time}:00+08:00`;
const stay = (from: string, until: string) => ({ from: at(from), until: at(until) });
const words = (id: string, text: string) =>
  ({ type: 'write', id, page: BLANK_PAGE, color: 'BLACK', text, x: 5, y: 6 }) as const;
const NEEDS = 'GET /console/today/needs';

test('a restart brings back the same ink, words, stars and pen', async () => {
  const { hannah, lily } = await openLesson(school);
  const [teacher, child] = [await enter(hannah), await enter(lily)];
  child.draw('in-two-parts', [1, 2]);
  child.draw('in-two-parts', [3, 10_000]);
  child.draw('rubbed-out');
  child.send({ type: 'erase', ids: ['rubbed-out'] });
  await child.sync();
  teacher.send(words('corrected', 'cat'));
  teacher.send(words('corrected', '猫 "cat"\u0000\ud83d'));
  teacher.send({ type: 'star', person: lily.id });
  teacher.send({ type: 'pen', person: lily.id, allowed: false });
  await teacher.sync();

  await school.restart();
  await child.closed;
  expect(child.unread.filter(({ type }) => type === 'bye')).toEqual([]);
  const back = await enter({ ...lily, url: school.url }, { resume: true });
  expect(back.board.marks).toEqual([
    { id: 'in-two-parts', page: BLANK_PAGE, by: lily.id, color: 'RED', kind: 'STROKE', points: [1, 2, 3, 10_000] },
    { id: 'corrected', page: BLANK_PAGE, by: 'teacher', color: 'BLACK', kind: 'WORDS', text: '猫 "cat"', x: 5, y: 6 },
  ]);
  expect(back.roster.pupils).toMatchObject([{ stars: 1, pen: false }]);
});

test('who was there fills in the form, and charges nothing', async () => {
  const { hannah, teacher, families, meetingId, lily } = await openGroupLesson(school);
  const form = () => teacher.call('GET /console/teaching/meeting', { meetingId });
  school.setClock(at('18:55'));
  const inFront = await enter(hannah);
  for (const [from, until] of [
    ['19:02', '19:10'],
    ['19:10', '19:20'],
    ['19:30', '19:55'],
  ] as const) {
    school.setClock(at(from));
    const child = await enter(lily);
    inFront.send({ type: 'star', person: lily.id });
    await child.next('star');
    expect((await form()).pupils).toMatchObject([{ seemsAbsent: false }, { seemsAbsent: false }]);
    await untilInRoom(school, meetingId, 2);
    school.setClock(at(until));
    await child.leave();
    await untilInRoom(school, meetingId, 1);
  }
  await inFront.leave();
  await untilInRoom(school, meetingId, 0);

  school.setClock(at('23:00'));
  await school.runJobs();
  expect(await form()).toMatchObject({
    state: 'UNRECORDED',
    attendance: [
      { role: 'TEACHER', name: 'Hannah', stays: [stay('18:55', '19:55')], minutes: 50, isHere: false },
      { name: 'Lily', stays: [stay('19:02', '19:20'), stay('19:30', '19:55')], minutes: 38 },
      { name: 'Max', stays: [], minutes: 0 },
    ],
    pupils: [
      { seemsAbsent: false, roomStars: 3 },
      { seemsAbsent: true, roomStars: 0 },
    ],
  });
  await families[1].renew();
  expect((await families[1].lessons())[0]).toMatchObject({ status: 'BOOKED', charged: false });
});

test.each([
  ['19:00:05', '19:00:50', 0],
  ['19:01:55', '19:02:05', 1],
])('a stay from %s to %s has the %i minutes that its times show', async (from, until, minutes) => {
  const { lily, meetingId } = await openLesson(school);
  school.setClock(`2027-01-12T${from}+08:00`);
  const child = await enter(lily);
  await untilInRoom(school, meetingId, 1);
  school.setClock(`2027-01-12T${until}+08:00`);
  await child.leave();
  await untilInRoom(school, meetingId, 0);
  const advisor = await logInAs(school, 'ADVISOR');
  const attendance = await advisor.call('GET /console/lesson/attendance', { arrangementId: lily.id });
  expect(attendance).toMatchObject([{ role: 'TEACHER' }, { stays: [{}], minutes }]);
});

test('Help reaches Today once, and a disputed charge shows that the teacher never came', async () => {
  const { family, lily, meetingId } = await openLesson(school);
  const advisor = await logInAs(school, 'ADVISOR');
  const child = await enter(lily);
  expect(child.welcome.lesson.ownLink).toMatchObject({ url: 'https://classroom.example/1' });
  for (let press = 0; press < 2; press++) {
    child.send({ type: 'help' });
    await child.next('help');
  }
  const { items } = (await advisor.call(NEEDS)).help;
  const watchUrl = `http://127.0.0.1:3000/learn/watch/${meetingId}`;
  expect(items).toMatchObject([{ child: 'Lily', teacher: 'Hannah', family: { id: family.id }, watchUrl }]);
  await enter(as(advisor, 'WATCHER', meetingId));
  await untilInRoom(school, meetingId, 2);
  await advisor.call('PUT /console/today/help', { helpId: items[0]!.id });

  school.setClock(at('19:12'));
  await family.call('PUT /arrangement/cancel', { id: lily.id, cancelReason: 'ABSENT_TEACHER' });
  expect(await child.bye()).toBe('CANCELED');
  await untilInRoom(school, meetingId, 0);
  const { help, disputes } = await advisor.call(NEEDS);
  expect(help.total).toBe(0);
  expect(disputes.items[0]!.attendance).toMatchObject([
    { role: 'TEACHER', stays: [] },
    { role: 'PUPIL', stays: [stay('19:00', '19:12')], minutes: 12 },
    { role: 'WATCHER', name: 'advisor' },
  ]);
  expect(await advisor.call('GET /console/lesson/attendance', { arrangementId: lily.id })).toEqual(
    disputes.items[0]!.attendance,
  );
});

test("afterwards a parent gets the teacher's ink and her own child's, and a deleted child leaves none", async () => {
  const { hannah, teacher, families, meetingId, ...group } = await openGroupLesson(school);
  const browsers = [await enter(hannah), await enter(group.lily), await enter(group.max)];
  for (const [place, text] of [
    [0, 'Read aloud'],
    [0, 'Well done, MAX'],
    [1, 'from the first'],
    [2, 'from the second'],
  ] as const) {
    browsers[place]!.send(words(text.replace(/\W/g, '-'), text));
    await browsers[place]!.sync();
  }
  for (const browser of browsers) await browser.leave();
  await expect
    .poll(async () => (await teacher.call('GET /console/teaching/meeting', { meetingId })).attendance, PATIENTLY)
    .toMatchObject(Array(3).fill({ stays: [{}], isHere: false }));
  const ink = async () =>
    (await families[0].call('GET /arrangement/ink', { id: group.lily.id })).marks.map(
      (mark) => 'text' in mark && mark.text,
    );
  expect(await ink()).toEqual([]);

  await teacher.call('PUT /console/meeting/record', { meetingId, lessons: [taught(group.lily), taught(group.max)] });
  expect(await ink()).toEqual(['Read aloud', 'Well done, MAX', 'from the first']);
  expect(await families[1].refusal('GET /arrangement/ink', { id: group.lily.id })).toBe('NOT_FOUND');

  const { enrollmentId, studentId } = (await families[1].lessons())[0]!;
  await families[1].call('PUT /enrollment/cancel', { id: enrollmentId });
  await families[1].call('DELETE /student/deleteById', { id: studentId });
  expect(await ink()).toEqual(['Read aloud', 'from the first']);
  for (const table of ['roomMarks', 'roomVisits'] as const)
    expect(await school.db.selectFrom(table).select('id').where('arrangementId', '=', group.max.id).execute()).toEqual(
      [],
    );
});
