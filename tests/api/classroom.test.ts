import { createHmac, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { get } from 'node:http';
import { describe, expect, test } from 'vitest';
import { MAX_MESSAGE_BYTES, MAX_POINTS, MAX_STROKE_POINTS } from '../../src/contract/classroom/limits.ts';
import { BLANK_PAGE, CLOSED_FOR_GOOD } from '../../src/contract/classroom/protocol.ts';
import {
  as,
  enter,
  knock,
  look,
  openGroupLesson,
  openLesson,
  PATIENTLY,
  refusalOf,
  RoomSocket,
  untilInRoom,
} from '../support/classroom.ts';
import { logInAs } from '../support/console.ts';
import { pairDevice } from '../support/devices.ts';
import { useSchool } from '../support/school.ts';
import { giveSlides } from '../support/slides.ts';
import { addTeacher, TUESDAY } from '../support/staff.ts';
import { meetingOf } from '../support/teaching.ts';

const TURN_URL = 'turn:127.0.0.1:3478?transport=udp';
const school = useSchool({ env: { TURN_URLS: TURN_URL, TURN_SECRET: 'sesame', TURN_ONLY: 'true' } });
const at = (time: string) => `2027-01-12T${time}+08:00`;

describe('the door', () => {
  test('opens 10 minutes before the lesson and closes 15 after it, on those inside too', async () => {
    const { hannah, lily } = await openLesson(school);
    school.setClock(at('18:49:59'));
    const opensAt = Date.parse(at('18:50:00'));
    expect(await (await knock(lily)).next('bye')).toMatchObject({ reason: 'NOT_OPEN', opensAt });
    expect(await look(lily)).toMatchObject({
      type: 'door',
      lesson: { opensAt, openDateTime: at('18:50:00'), startDateTime: at('19:00:00'), lessonName: 'Story 1' },
    });

    school.setClock(at('18:50:00'));
    const teacher = await enter(hannah);
    await expect.poll(() => look(lily), PATIENTLY).toMatchObject({ isTeacherHere: true });
    school.setClock(at('19:39:59'));
    expect(await (await enter(lily)).peers()).toEqual(['Hannah']);
    school.setClock(at('19:40:00'));
    expect(await teacher.bye()).toBe('CLOSED');
    expect(await teacher.closed).toBe(CLOSED_FOR_GOOD);
    expect(await refusalOf(lily)).toBe('CLOSED');
  });

  test('keeps out everyone but its teacher, its children, their parents and staff who watch', async () => {
    const { family, teacher, lily, meetingId, courseId } = await openLesson(school);
    const stranger = await school.signUp();
    const colleague = await logInAs(school, 'TEACHER', await addTeacher(school, [courseId]));
    const owner = await logInAs(school, 'OWNER');
    for (const person of [
      as(stranger, 'PUPIL', lily.id),
      as(stranger, 'WATCHER', lily.id),
      as(family, 'TEACHER', meetingId),
      as(family, 'PUPIL', meetingId),
      as(family, 'PUPIL', randomUUID()),
      as(family, 'PUPIL', "'; --"),
      as(colleague, 'TEACHER', meetingId),
      as(colleague, 'WATCHER', meetingId),
      as(teacher, 'PUPIL', lily.id),
      as(owner, 'TEACHER', meetingId),
      as(owner, 'PUPIL', lily.id),
    ]) {
      expect(await refusalOf(person)).toBe('NOT_FOUND');
      expect(await look(person)).toEqual({ type: 'bye', reason: 'NOT_FOUND' });
    }
    expect(await refusalOf({ ...lily, token: 'guess' })).toBe('UNAUTHENTICATED');
  });

  test('gives a credential for coturn that outlasts the lesson', async () => {
    const { iceServers, iceTransportPolicy } = (await enter((await openLesson(school)).lily)).welcome.ice;
    const { urls, username, credential } = iceServers[0]!;
    expect({ urls, iceTransportPolicy }).toEqual({ urls: [TURN_URL], iceTransportPolicy: 'relay' });
    expect(parseInt(username!) * 1000).toBe(Date.parse(at('20:40:00')));
    expect(credential).toBe(createHmac('sha1', 'sesame').update(username!).digest('base64'));
  });

  test("is each side's address until the teacher chooses her link, which a group of five always keeps", async () => {
    const { family, teacher, teacherId, lily, meetingId } = await openLesson(school);
    const addresses = async () => [
      (await family.lessons())[0]!.classroomUrl,
      (await teacher.call('GET /console/teaching/meeting', { meetingId })).classroomUrl,
    ];
    const learn = 'http://127.0.0.1:3000/learn';
    expect(await addresses()).toEqual([`${learn}/room/${lily.id}`, `${learn}/teach/${meetingId}`]);
    const child = await enter(lily);
    await teacher.call('PUT /console/teacher/profile', { teacherId, classroom: 'LINK' });
    const ownLink = { url: 'https://classroom.example/1', passcode: '4321' };
    expect(await child.next('bye')).toMatchObject({ reason: 'OWN_LINK', ownLink });
    expect(await addresses()).toEqual([ownLink.url, ownLink.url]);

    school.rewind();
    const group = await openGroupLesson(school, 5);
    expect((await group.families[0].lessons())[0]).toMatchObject({
      classroom: 'LINK',
      classroomUrl: ownLink.url,
    });
    expect(await refusalOf(group.hannah)).toBe('OWN_LINK');
  });
});

describe('who meets whom', () => {
  test('children see, signal and draw for each other only while the teacher is there', async () => {
    const { hannah, ...group } = await openGroupLesson(school);
    const [lily, max] = [await enter(group.lily), await enter(group.max)];
    const signal = async (data: string) => {
      lily.send({ type: 'signal', to: max.roster.you.id, data });
      lily.draw(`stroke-${data}`);
      await lily.sync();
    };
    await signal('before');
    expect(lily.roster).toMatchObject({ peers: [], pupils: [{ name: 'Lily' }], mayDraw: false });

    const teacher = await enter(hannah);
    expect(await lily.peers()).toEqual(['Hannah', 'Max']);
    await signal('during');
    await teacher.leave();
    await max.until(() => !max.roster.isTeacherHere);
    await signal('after');
    expect(await max.peers()).toEqual([]);
    expect(await max.heard('signal')).toEqual([{ type: 'signal', from: lily.roster.you.id, data: 'during' }]);
    expect(await max.heard('mark')).toMatchObject([{ mark: { id: 'stroke-during', by: group.lily.id } }]);
  });

  test('a second device replaces the first, which cannot take its place back by reconnecting', async () => {
    const { hannah, lily } = await openLesson(school);
    const teacher = await enter(hannah);
    const first = await enter(lily, { device: 'the-tablet' });
    const second = await enter(lily, { device: 'the-laptop' });
    expect(await first.bye()).toBe('REPLACED');
    expect(await refusalOf(lily, { device: 'the-tablet', resume: true })).toBe('REPLACED');

    const again = await enter(lily, { device: 'the-laptop', resume: true });
    await second.closed;
    await teacher.sync();
    expect(teacher.roster.peers).toEqual([again.roster.you]);
  });

  test('a teacher is in one room at a time, and is told of her next', async () => {
    const { family, teacher, hannah } = await openLesson(school, [TUESDAY, ['TUESDAY', '19:30']]);
    const nextId = await meetingOf(school, (await family.lessons())[1]);
    school.setClock(at('19:26:00'));
    const first = await enter(hannah);
    expect(first.welcome.lesson.next).toMatchObject({ meetingId: nextId, isBuiltIn: true });
    const second = await enter(as(teacher, 'TEACHER', nextId));
    expect(await first.bye()).toBe('OTHER_ROOM');
    expect(await refusalOf(hannah, { resume: true })).toBe('OTHER_ROOM');
    await second.sync();
  });

  test('one person watches at a time, by name, and can change nothing', async () => {
    const { family, hannah, lily, meetingId } = await openLesson(school);
    const teacher = await enter(hannah);
    const parent = await enter(as(family, 'WATCHER', lily.id));
    const advisor = as(await logInAs(school, 'ADVISOR'), 'WATCHER', meetingId);
    expect(await refusalOf(advisor)).toBe('WATCHER_PRESENT');
    parent.draw('by-watcher');
    parent.send({ type: 'star', person: lily.id });
    expect(await parent.next('erased')).toMatchObject({ refused: 'NO_PEN' });
    await parent.sync();
    expect(await teacher.peers()).toEqual(["Lily's parent"]);
    expect(teacher.roster).toMatchObject({ peers: [{ media: { camera: false } }], pupils: [{ stars: 0 }] });

    await parent.leave();
    await teacher.until(() => teacher.roster.peers.length === 0);
    await enter(advisor);
    expect(await teacher.peers()).toEqual(['advisor']);
  });

  test("a group's watcher sees nothing until the teacher admits her", async () => {
    const { hannah, families, lily } = await openGroupLesson(school);
    const [teacher, child] = [await enter(hannah), await enter(lily)];
    teacher.draw('before-she-came');
    await teacher.sync();
    const watcher = as(families[1], 'WATCHER', hannah.id);
    const parent = await enter(watcher);
    const { id } = parent.roster.you;
    child.draw('while-she-waits');
    child.send({ type: 'admit', id, admitted: true });
    parent.send({ type: 'signal', to: child.roster.you.id, data: 'offer' });
    await child.sync();
    expect([parent.board.marks, await parent.heard('mark'), await child.heard('signal')]).toEqual([[], [], []]);
    expect(parent.roster).toMatchObject({ peers: [], pupils: [] });

    await teacher.sync();
    expect(teacher.roster.waiting).toEqual({ id, name: "Max's parent" });
    teacher.send({ type: 'admit', id, admitted: true });
    expect((await parent.next('board')).marks).toHaveLength(2);
    const reloaded = await enter(watcher);
    expect(await reloaded.peers()).toEqual(['Hannah', 'Lily']);
    teacher.send({ type: 'admit', id: reloaded.roster.you.id, admitted: false });
    expect(await reloaded.bye()).toBe('NOT_ADMITTED');
    expect(await (await enter(watcher)).peers()).toEqual([]);
  });
});

describe('a change outside reaches those inside', () => {
  test('a child who cancels leaves her group, and a substitute takes the place of its teacher', async () => {
    const { hannah, families, meetingId, courseId, ...group } = await openGroupLesson(school);
    school.setClock(at('18:55:00'));
    const [teacher, lily, max] = [await enter(hannah), await enter(group.lily), await enter(group.max)];
    const advisor = await logInAs(school, 'ADVISOR');
    const teacherId = await addTeacher(school, [courseId], { nickname: 'Maya', classroom: 'BUILT_IN' });
    await families[1].call('PUT /arrangement/cancel', { id: group.max.id, cancelReason: 'LEAVE_STUDENT' });
    await advisor.call('PUT /console/meeting/substitute', { meetingId, teacherId });
    expect([await max.bye(), await teacher.bye()]).toEqual(['CANCELED', 'SUBSTITUTED']);
    expect([await refusalOf(group.max), await refusalOf(hannah)]).toEqual(['CANCELED', 'NOT_FOUND']);
    expect((await lily.next('lesson')).lesson.teacher.name).toBe('Maya');

    const maya = await enter(as(await logInAs(school, 'TEACHER', teacherId), 'TEACHER', meetingId));
    expect(await lily.peers()).toEqual(['Maya']);
    await advisor.call('PUT /console/meeting/callOff', { meetingId, cancelReason: 'LEAVE_TEACHER' });
    expect([await maya.bye(), await lily.bye()]).toEqual(['CANCELED', 'CANCELED']);
  });

  test('a paired device enters, until it is unpaired', async () => {
    const { family, lily } = await openLesson(school);
    const device = await pairDevice(family);
    const child = await enter(as(device, 'PUPIL', lily.id));
    await family.call('DELETE /device', { id: device.id });
    expect(await child.bye()).toBe('UNAUTHENTICATED');
    expect(await refusalOf(as(device, 'PUPIL', lily.id))).toBe('UNAUTHENTICATED');
  });

  test('locking, logging out and dismissal end a stay, and an access token that runs out does not', async () => {
    const { hannah, teacher, families, meetingId, ...group } = await openGroupLesson(school);
    const [owner, advisor] = [await logInAs(school, 'OWNER'), await logInAs(school, 'ADVISOR')];
    const people = [hannah, group.lily, as(advisor, 'WATCHER', meetingId)];
    const inside = await Promise.all(people.map((person) => enter(person)));
    const max = await enter(group.max);
    school.setClock(at('20:01:00'));
    await owner.call('PUT /console/family/lock', { familyId: families[0].id });
    await teacher.call('POST /console/auth/logout');
    await owner.call('PUT /console/staff', { staffId: advisor.id, active: false });
    for (const browser of inside) expect(await browser.bye()).toBe('UNAUTHENTICATED');
    await max.sync();
    await families[1].call('POST /parent/auth/logout', { refreshToken: families[1].session.refreshToken });
    expect(await max.bye()).toBe('UNAUTHENTICATED');
  });
});

describe('the page', () => {
  test("the pen, stars and muting are the teacher's, and a child erases only her own", async () => {
    const { hannah, lily } = await openLesson(school);
    const [teacher, child] = [await enter(hannah), await enter(lily)];
    teacher.draw('teachers-own');
    await child.next('mark');
    child.draw('teachers-own', [9, 9]);
    child.draw('childs-first');
    child.send({ type: 'star', person: lily.id });
    child.send({ type: 'clear', page: BLANK_PAGE });
    expect(await teacher.next('erased')).toEqual({ type: 'erased', ids: ['childs-first'] });
    await child.next('erased');

    child.draw('cut-short');
    child.draw('on-no-page', [1, 1], randomUUID());
    expect(await child.next('erased')).toMatchObject({ refused: 'NO_PAGE' });
    teacher.send({ type: 'pen', person: lily.id, allowed: false });
    teacher.send({ type: 'mute', person: lily.id, muted: true });
    teacher.send({ type: 'star', person: lily.id });
    await child.next('star');
    expect(child.roster).toMatchObject({ mayDraw: false, pupils: [{ stars: 1, pen: false, muted: true }] });
    child.draw('cut-short');
    expect(await child.next('erased')).toMatchObject({ ids: ['cut-short'], refused: 'NO_PEN' });
    expect(await teacher.next('erased')).toEqual({ type: 'erased', ids: ['cut-short'] });
    expect((await enter(lily)).board.marks).toMatchObject([{ id: 'teachers-own', points: [1, 2, 3, 4] }]);
  });

  test('the teacher turns it for everyone, and it is the same when they come back', async () => {
    const { hannah, lily, courseId, meetingId } = await openLesson(school);
    const [teacher, child] = [await enter(hannah), await enter(lily)];
    expect(child.board.page).toBe(BLANK_PAGE);
    school.setClock(at('18:55:00'));
    const [first, second, third] = await giveSlides(school, courseId);
    expect((await child.next('lesson')).lesson.slides).toMatchObject([{ url: first!.url }, {}, {}]);
    expect((await child.next('turned')).page).toBe(first!.id);

    child.send({ type: 'turn', page: third!.id });
    await child.sync();
    teacher.send({ type: 'turn', page: randomUUID() });
    teacher.send({ type: 'turn', page: second!.id });
    expect((await child.next('turned')).page).toBe(second!.id);
    await untilInRoom(school, meetingId, 2);
    await Promise.all([teacher.leave(), child.leave()]);
    await untilInRoom(school, meetingId, 0);
    expect((await enter(lily)).board.page).toBe(second!.id);
  });

  test('one person cannot fill the room, and erasing makes room again', async () => {
    const child = await enter((await openLesson(school)).lily);
    const longest = Array<number>(2 * MAX_STROKE_POINTS).fill(1);
    for (let count = 0; count < MAX_POINTS / MAX_STROKE_POINTS; count++) child.draw(`longest-${count}`, longest);
    child.draw('one-too-many');
    child.send({ type: 'erase', ids: ['longest-0'] });
    child.draw('fits-again');
    expect(await child.heard('erased')).toEqual([
      { type: 'erased', ids: ['one-too-many'], refused: 'FULL' },
      { type: 'erased', ids: ['longest-0'] },
    ]);
  });
});

test('an oversized, malformed or flooding socket is closed alone', async () => {
  const { hannah, lily } = await openLesson(school);
  const teacher = await enter(hannah);
  const stroke = { type: 'draw', id: 'a-stroke', page: BLANK_PAGE, color: 'RED' };
  for (const frame of [
    ...['{', 'null', '{"type":"constructor"}', Buffer.from('{"type":"ping"}')],
    ...[[1], [1, -1], [1, 0.5], 'all'].map((points) => JSON.stringify({ ...stroke, points })),
  ]) {
    const child = await enter(lily);
    child.socket.send(frame);
    expect(await child.bye()).toBe('MALFORMED');
  }
  const ungreeted = await RoomSocket.open(school.url);
  ungreeted.draw('no-greeting');
  expect(await ungreeted.bye()).toBe('MALFORMED');

  const large = await enter(lily);
  large.send({ type: 'signal', to: teacher.roster.you.id, data: 'x'.repeat(MAX_MESSAGE_BYTES) });
  expect(await large.closed).toBe(1009);
  for (const [count, data] of [
    [5000, ''],
    [40, 'x'.repeat(MAX_MESSAGE_BYTES - 100)],
  ] as const) {
    const flood = await enter(lily);
    for (let sent = 0; sent < count; sent++) flood.send({ type: 'signal', to: 'nobody', data });
    expect(await flood.bye()).toBe('FLOODING');
  }
  expect([await teacher.peers(), await teacher.heard('signal'), await teacher.heard('mark')]).toEqual([[], [], []]);
});

test('a call that offers to upgrade to something else is answered as usual', async () => {
  const request = get(`${school.url}/api/health`, { headers: { connection: 'Upgrade', upgrade: 'h2c' } });
  const [response] = await once(request, 'response');
  expect(response.resume().statusCode).toBe(200);
});
