import { expect, type Page } from '@playwright/test';
import { findPostgres } from '../../scripts/find-programs.js';
import { pairDevice } from '../support/devices.ts';
import { Family } from '../support/family.ts';
import { canMakeNamespace } from '../support/namespace.ts';
import { startRelay } from '../support/tcp-relay.ts';
import { expectAccessible } from './support/accessibility.ts';
import { expectArriving, expectSeesAndHears, readCalls } from './support/calls.ts';
import {
  asFamily,
  asStaff,
  beginGroupLesson,
  beginLesson,
  drag,
  enter,
  logInStaff,
  pageOf,
  strokesOn,
  test,
  TURNSERVER,
  via,
} from './support/classroom.ts';
import { button, heading } from './support/roles.ts';

const NO_NAMESPACE = 'SKIPPED: the classroom’s calls. They need a network namespace (`unshare --net`) and `ip`.';
const hasNamespace = canMakeNamespace();
if (!hasNamespace) console.warn(NO_NAMESPACE);
test.skip(!hasNamespace, NO_NAMESPACE);
// One at a time, since a call takes a core.
test.describe.configure({ mode: 'default', timeout: 240_000 });

/** For what waits on a connection's own timers. */
const patiently = expect.configure({ timeout: 60_000 });
const PHONE = { viewport: { width: 320, height: 640 }, isMobile: true };

const tile = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

async function readHelp(page: Page) {
  await button(page, 'Help').click();
  const words = await page.getByRole('dialog').innerText();
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  return words;
}

function expectBothWays(teacher: Page, child: Page) {
  return Promise.all([expectSeesAndHears(teacher, 'Lily'), expectSeesAndHears(child, 'Hannah')]);
}

test('a teacher and a child see and hear each other, and share the page', async ({ openSchool, visit }) => {
  const { url } = await openSchool();
  const { hannah, lily } = await beginLesson(url);
  const teacher = await enter(await visit(hannah));
  await expect(tile(teacher, 'Lily')).toContainText('Not here');
  const child = await visit(lily, PHONE);
  await expect(child.getByText('Hannah is waiting')).toBeVisible();
  await expectAccessible(child);
  await enter(child);
  await expectBothWays(teacher, child);
  expect(await readCalls(child)).toMatchObject([{ path: expect.stringMatching(/host|prflx/) }]);
  await expect(child.getByRole('timer')).toHaveText(/^2\d min left$/);

  await test.step('slides, ink and words', async () => {
    await button(teacher, 'Next slide').click();
    await expect(child.getByRole('img', { name: 'Slide 2' })).toBeVisible();
    await expect(button(child, 'Next slide')).toHaveCount(0);
    await drag(teacher, [10, 20], [90, 20]);
    await drag(child, [10, 60], [90, 60]);
    for (const page of [teacher, child]) await expect(strokesOn(page)).toHaveCount(2);

    await button(child, 'Eraser').click();
    await drag(child, [30, 5], [30, 95]);
    for (const page of [teacher, child]) await expect(strokesOn(page)).toHaveAttribute('fill', '#5143d9');

    await button(child, 'Type words').click();
    await child.getByRole('textbox', { name: 'Words' }).fill(' <b>小鸟</b> ');
    await child.keyboard.press('Enter');
    await expect(pageOf(teacher)).toHaveText('<b>小鸟</b>');

    await button(teacher, 'Blank page').click();
    await expect(child.getByText('Blank page')).toBeVisible();
    await expect(strokesOn(child)).toHaveCount(0);
    await drag(teacher, [10, 20], [90, 20]);
    await button(teacher, 'Erase the whole page').click();
    await expect(strokesOn(child)).toHaveCount(1);
    await button(teacher, 'Erase').click();
    await expect(strokesOn(child)).toHaveCount(0);
    await button(teacher, 'Blank page').click();
    await expect(strokesOn(child)).toHaveCount(1);
  });

  await test.step('the teacher’s say', async () => {
    await button(teacher, 'Stop Lily’s pen').click();
    await expect(button(child, 'Pen')).toBeDisabled();
    expect(await readHelp(child)).not.toContain('tap T');
    await button(teacher, 'Let Lily draw').click();
    await expect(button(child, 'Pen')).toBeEnabled();

    // It is gone in a moment, so the page itself watches for it.
    const celebrated = child.waitForFunction(() => document.body.textContent.includes('A star for Lily!'));
    await button(teacher, 'Give Lily a star').click();
    await celebrated;
    await expect(child.getByText('1 star today')).toBeVisible();

    await button(teacher, 'Mute Lily').click();
    await button(child, 'Your teacher has muted you').click();
    await expect(tile(teacher, 'Lily').locator('audio')).toHaveJSProperty('muted', true);
    expect(await readCalls(child)).toMatchObject([{ microphoneIsOn: false }]);
    await button(teacher, 'Unmute Lily').click();
    await expectArriving(teacher, 'sound');
  });

  await test.step('her own camera and microphone, and the teacher’s screen', async () => {
    await button(child, 'Mute').click();
    await button(child, 'Turn camera off').click();
    await expect(tile(teacher, 'Lily').getByRole('img', { name: 'Muted' })).toBeVisible();
    await expect(tile(teacher, 'Lily').locator('video')).toHaveCount(0);
    expect(await readCalls(child)).toMatchObject([{ microphoneIsOn: false }]);
    for (const page of [teacher, child]) await expectAccessible(page);
    await button(child, 'Unmute').click();
    await button(child, 'Turn camera on').click();

    await button(teacher, 'Share screen').click();
    await expectArriving(child, 'screenFrames');
    await expect(child.getByLabel('Hannah’s screen')).toBeVisible();
    expect(await readHelp(child)).not.toContain('tap T');
    expect(await readHelp(teacher)).toContain('stop sharing your screen, then tap T');
    await button(teacher, 'Stop sharing').click();
    await expect(strokesOn(child)).toHaveCount(1);
    await expectBothWays(teacher, child);
  });

  await test.step('help, and leaving', async () => {
    await button(child, 'Help').click();
    await expect(child.getByRole('dialog')).toContainText('The school has been told.');
    await expect(child.getByRole('dialog')).toContainText('tap T and type');
    await expect(child.getByRole('link', { name: 'Open the teacher’s link' })).toHaveAttribute(
      'href',
      'https://classroom.example/hannah',
    );
    await expect(teacher.getByText('Lily asked the school for help.')).toBeVisible();
    await child.getByRole('dialog').getByRole('button', { name: 'Close' }).click();

    await button(child, 'Leave').click();
    await child.getByRole('dialog').getByRole('button', { name: 'Leave' }).click();
    await expect(heading(child, 'Goodbye!')).toBeVisible();
    await expect(tile(teacher, 'Lily')).toContainText('Not here');
    expect(await readCalls(child)).toEqual([]);
  });
});

test('the call, the slide, the ink and the stars come back after each interruption', async ({
  openSchool,
  visit,
  namespace,
}) => {
  const school = await openSchool();
  const { hannah, lily } = await beginLesson(school.url);
  const line = await startRelay(() => [new URL(school.url)]);
  await namespace.letIn(line.port);
  const teacher = await enter(await visit(hannah));
  const child = await enter(await visit(via(line.port, lily)));
  await button(teacher, 'Next slide').click();
  await expect(teacher.getByRole('img', { name: 'Slide 2' })).toBeVisible();
  await drag(teacher, [10, 20], [90, 20]);
  await button(teacher, 'Give Lily a star').click();

  async function expectAsBefore(device: Page, strokes: number) {
    for (const page of [teacher, device]) await patiently(button(page, 'Pen')).toBeEnabled();
    await expectBothWays(teacher, device);
    for (const page of [teacher, device]) {
      await expect(page.getByRole('img', { name: 'Slide 2' })).toBeVisible();
      await expect(strokesOn(page)).toHaveCount(strokes);
    }
    await expect(device.getByText('1 star today')).toBeVisible();
  }
  await expectAsBefore(child, 1);

  await test.step('a reload', async () => {
    await child.reload();
    await expectAsBefore(await enter(child), 1);
  });

  await test.step('her line is cut while the teacher draws', async () => {
    line.set('cut');
    await expect(child.getByText('Reconnecting…')).toBeVisible();
    await expect(button(child, 'Pen')).toBeDisabled();
    await drag(teacher, [10, 40], [90, 40]);
    line.set('up');
    await expectAsBefore(child, 2);
  });

  await test.step('the whole network goes silent', async () => {
    namespace.output('ip', ['link', 'set', 'lo', 'down']);
    try {
      for (const page of [teacher, child]) await patiently(page.getByText('Reconnecting…')).toBeVisible();
    } finally {
      namespace.output('ip', ['link', 'set', 'lo', 'up']);
    }
    await expectAsBefore(child, 2);
  });

  await test.step('the server restarts', async () => {
    await school.stop();
    for (const page of [teacher, child]) await expect(page.getByText('Reconnecting…')).toBeVisible();
    await openSchool({ ...school.env, PORT: new URL(school.url).port });
    await expectAsBefore(child, 2);
  });

  await test.step('a second device', async () => {
    const second = await enter(await visit(lily));
    await expect(heading(child, 'The lesson has moved to another device')).toBeVisible();
    expect(await readCalls(child)).toEqual([]);
    await expectAsBefore(second, 2);
  });
  line.close();
});

test('a group meets at low resolution, only with its teacher, who decides who watches', async ({
  openSchool,
  visit,
}) => {
  const people = await beginGroupLesson((await openSchool()).url);
  const max = await enter(await visit(people.max));
  const sam = await enter(await visit(people.sam));
  await expect(tile(sam, 'Oliver')).toContainText('Not here');
  await expect(tile(sam, 'Max')).toHaveCount(0);
  expect([await readCalls(max), await readCalls(sam)]).toEqual([[], []]);

  const teacher = await enter(await visit(people.oliver));
  await Promise.all([
    expectSeesAndHears(teacher, 'Max', 'Sam'),
    expectSeesAndHears(max, 'Oliver', 'Sam'),
    expectSeesAndHears(sam, 'Oliver', 'Max'),
  ]);
  for (const page of [teacher, max, sam])
    for (const { height } of await readCalls(page)) expect(height).toBeLessThanOrEqual(240);

  // On an upright tablet, a tile is no flatter than a camera's picture.
  await sam.setViewportSize({ width: 768, height: 1024 });
  await expect(sam.locator('[data-shape=tall]')).toBeVisible();
  const { width, height } = (await tile(sam, 'Max').boundingBox())!;
  expect(width / height).toBeLessThan(16 / 9);

  await button(sam, 'Leave').click();
  await sam.getByRole('dialog').getByRole('button', { name: 'Leave' }).click();
  const parent = await enter(await visit(people.maxsParent));
  await expect(parent.getByText('Waiting for Oliver to let you in.')).toBeVisible();
  expect(await readCalls(parent)).toEqual([]);
  await button(teacher, 'Admit').click();
  await expect(max.getByText('Wang Li is watching')).toBeVisible();
  await expectSeesAndHears(parent, 'Oliver', 'Max');
  expect(await readCalls(parent)).toMatchObject([{ microphoneIsOn: false }, { microphoneIsOn: false }]);

  const advisor = await visit(people.advisor);
  await button(advisor, 'Enter classroom').click();
  await expect(heading(advisor, 'Someone else is watching')).toBeVisible();
  await button(teacher, 'Stop Wang Li watching').click();
  await expect(heading(parent, 'You cannot watch just now')).toBeVisible();

  await button(sam, 'Go back in').click();
  await expect(tile(max, 'Sam').locator('video')).toBeAttached();
  await teacher.close();
  for (const page of [max, sam]) await expect.poll(() => readCalls(page)).toEqual([]);
});

test.describe(() => {
  test.skip(!TURNSERVER, 'coturn is not installed');

  test('the device check reaches coturn, and says so when it cannot', async ({
    openSchool,
    visit,
    turn,
    namespace,
  }) => {
    const family = await Family.signUp((await openSchool(turn)).url);
    const page = await visit(asFamily(family, '/learn/check'));
    const connection = page.getByRole('region', { name: 'Connection' });
    await namespace.losePackets(1);
    await button(page, 'Start the check').click();
    await patiently(connection).toContainText('This network blocks live lessons');
    await namespace.losePackets(0);
    await button(page, 'Check again').click();
    await patiently(connection).toContainText(/answers quickly|is slow/);
  });

  test('a call goes through coturn, and on a poor line gives up video before sound', async ({
    openSchool,
    visit,
    turn,
    namespace,
  }) => {
    const { hannah, lily } = await beginLesson((await openSchool({ ...turn, TURN_ONLY: 'true' })).url);
    const teacher = await enter(await visit(hannah));
    const child = await enter(await visit(lily));
    await expectBothWays(teacher, child);
    for (const page of [teacher, child]) expect(await readCalls(page)).toMatchObject([{ path: 'relay' }]);

    // Each packet passes the relay twice, so about three in ten are lost.
    await namespace.losePackets(0.16);
    await patiently(child.getByText('Poor connection: sound only')).toBeVisible();
    await patiently(tile(teacher, 'Lily')).toContainText('Video paused');
    await Promise.all([expectArriving(teacher, 'sound'), expectArriving(child, 'sound')]);
    await namespace.losePackets(0);
    await expectBothWays(teacher, child);
  });
});

test('a lesson spans two processes', async ({ openSchool, visit }) => {
  test.skip(!findPostgres(), 'PostgreSQL is not installed');
  const first = await openSchool();
  const second = await openSchool(first.env);
  const { hannah, lily } = await beginLesson(first.url);
  const teacher = await enter(await visit(hannah));
  const child = await enter(await visit(via(new URL(second.url).port, lily)));
  await expectBothWays(teacher, child);
  await drag(child, [10, 60], [90, 60]);
  await expect(strokesOn(teacher)).toHaveCount(1);
  await button(teacher, 'Next slide').click();
  await expect(child.getByRole('img', { name: 'Slide 2' })).toBeVisible();
});

test('others are kept out, and unpairing, a substitute or a cancellation ends a call', async ({
  openSchool,
  visit,
}) => {
  const { url } = await openSchool();
  const { hannah, lily, family, meetingId, arrangementId } = await beginLesson(url);
  const teacher = await enter(await visit(hannah));
  const device = await pairDevice(family);
  const tablet = await visit({ url: `${url}/learn`, stored: { deviceToken: device.token } });
  await button(tablet, 'Lily').click();
  await tablet.getByRole('link', { name: 'Enter classroom' }).click();
  await expect(tablet.getByRole('img', { name: 'Slide 1' })).toBeVisible();
  const [stranger, advisor] = [await Family.signUp(url), await logInStaff(url, 'advisor@example.com')];
  const refused = [
    [asFamily(stranger, `/learn/room/${arrangementId}`), 'This is not one of your lessons'],
    [asFamily(stranger, `/learn/watch/${meetingId}`), 'This is not one of your lessons'],
    [asStaff(advisor, `/learn/teach/${meetingId}`), 'This is not one of your lessons'],
    [asFamily(family, `/learn/teach/${meetingId}`), 'You are not logged in'],
  ] as const;
  for (const [person, words] of refused) {
    const page = await visit(person);
    await expect(heading(page, words)).toBeVisible();
    await expect(button(page, 'Enter classroom')).toHaveCount(0);
    await page.close();
  }
  await expectBothWays(teacher, tablet);
  expect(await readCalls(teacher)).toHaveLength(1);

  await family.call('DELETE /device', { id: device.id });
  await expect(heading(tablet, 'This device is no longer paired')).toBeVisible();
  await expect.poll(() => readCalls(teacher)).toEqual([]);

  const child = await enter(await visit(lily));
  await expect.poll(() => readCalls(teacher)).toHaveLength(1);
  const [substitute] = await advisor.call('GET /console/meeting/substitutes', { meetingId });
  await advisor.call('PUT /console/meeting/substitute', { meetingId, teacherId: substitute!.id });
  await expect(heading(teacher, 'Another teacher has this lesson now')).toBeVisible();
  await expect(tile(child, substitute!.nickname)).toContainText('Not here');
  expect([await readCalls(teacher), await readCalls(child)]).toEqual([[], []]);
  await advisor.call('PUT /console/lesson/cancel', { arrangementId, cancelReason: 'OTHERS', waive: true });
  await expect(heading(child, 'This lesson was cancelled')).toBeVisible();
  await expectAccessible(child);
});

test('the door waits for its time, a child gets in with no camera, and the teacher goes on in one tap', async ({
  openSchool,
  visit,
}) => {
  const { url } = await openSchool();
  const lilys = (await (await Family.logIn(url, { email: 'parent@example.com' })).lessons({ status: 'BOOKED' })).find(
    ({ startDateTime }) => startDateTime.startsWith('2027-01-13'),
  )!;
  const family = await Family.signUp(url, { lessons: 2 });
  const enrollmentId = await family.enroll(lilys.courseId, (await family.addChild({ nickname: 'Mia' })).id);
  await family.toggle(enrollmentId, lilys.teacherId, 'WEDNESDAY', '06:30');
  await family.call('PUT /enrollment/start', { id: enrollmentId });
  const [mias] = await family.lessons();

  // Each reads her own account's clock: the family's is Shanghai's, whatever the tablet says, and Hannah's New York's.
  const child = await visit(asFamily(family, `/learn/room/${mias!.id}`), { timezoneId: 'Europe/London' });
  await child.evaluate(() => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', 'NotAllowedError'));
  });
  await expect(child.getByText('The classroom opens at Wed 13 Jan, 19:20.')).toBeVisible();
  await expect(button(child, 'Enter classroom')).toBeDisabled();

  // Her access token expires on the way, and is renewed.
  await family.call('POST /demo/clock', { now: lilys.startDateTime });
  const teacher = await enter(await visit((await beginLesson(url)).hannah));
  await family.call('POST /demo/clock', { now: '2027-01-13T19:25:00+08:00' });
  await expect(child.getByRole('alert')).toContainText('The camera and microphone are not working.');
  await enter(child);
  await teacher.getByRole('link', { name: 'Next lesson, 06:30' }).click();
  await expectSeesAndHears(child, 'Hannah');
  await expect(tile(teacher, 'Mia').getByRole('img', { name: 'Muted' })).toBeVisible();

  await family.call('POST /demo/clock', { now: '2027-01-13T20:10:00+08:00' });
  for (const page of [teacher, child]) await expect(heading(page, 'This lesson is over')).toBeVisible();
  await expect(teacher.getByRole('link', { name: 'Write the report' })).toBeVisible();
});

test('"Try the classroom" opens both sides of a lesson at once', async ({ openSchool, visit }) => {
  const page = await visit({ url: `${(await openSchool()).url}/home`, stored: {} });
  await button(page, 'Demo').click();
  await page.getByRole('link', { name: 'Try the classroom' }).click();
  const childsSide = page.getByRole('region', { name: "The child's side" });
  await expect(childsSide.getByRole('img', { name: 'Slide 1' })).toBeVisible();
  await expectArriving(page, 'frames', 2);
  await button(page, 'Give Lily a star').click();
  await expect(childsSide.getByText('1 star today')).toBeVisible();
  await expect(childsSide.locator('audio')).toHaveJSProperty('muted', true);
  await button(page, 'Play sound').click();
  await expect(childsSide.locator('audio')).toHaveJSProperty('muted', false);
});
