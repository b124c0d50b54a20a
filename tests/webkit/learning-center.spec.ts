import { expect } from '@playwright/test';
import { Key } from 'selenium-webdriver';
import { startOn } from '../browser/support/booking.ts';
import { beginLesson } from '../browser/support/classroom.ts';
import { pairDevice } from '../support/devices.ts';
import { Family } from '../support/family.ts';
import { TABLET, type Device } from './support/device.ts';
import { logIn, test } from './support/fixtures.ts';
import { quartersOf, sidewaysPhoto, UPRIGHT } from './support/photos.ts';

test('a parent pairs a tablet, and the child finds her lesson and checks the device', async ({
  phone,
  newDevice,
  schoolUrl,
}) => {
  const family = await Family.signUp(schoolUrl, { lessons: 2 });
  await family.addChild({ nickname: 'Max' });
  const { time } = await startOn(family, 'Story Time', '2027-01-12');
  const tablet = await newDevice(TABLET);
  const { button, link, role } = tablet;

  await test.step('pairing', async () => {
    await tablet.open('/learn');
    const code = await role('status', 'Pairing code').shows(/^\d{4} \d{4}$/);
    await logIn(phone, family);
    await phone.open('/pair');
    await phone.field('Pairing code').type(code);
    await phone.button('Pair').tap();
    await phone.role('heading', /is paired$/).shows();
    expect(await family.call('GET /device/findAll')).toHaveLength(1);
  });

  await test.step('her home and her week', async () => {
    await button('Lily').tap();
    await role('main').shows(new RegExp(`6 more sleeps.*Tuesday ${time}`));
    await button(/^Opens /).has('disabled', true);
    await link(/My week/).tap();
    await role('listitem').nth(-1).shows(`${time} Story Time`);
    await link('Back').tap();
  });

  await test.step('the check says that this browser cannot call', async () => {
    await link(/Check camera and sound/).tap();
    await button('Start the check').tap();
    await role('region', 'Camera').shows('This browser cannot hold a lesson');
    await role('region', 'Connection').shows(/The school answers|slow/);
    await button('Play the tune').tap();
    await button('Yes').tap();
  });

  await test.step('past that question, it sees and hears WebKit’s fake devices', async () => {
    await tablet.body.evaluate(() => void Object.assign(window, { RTCPeerConnection: undefined }));
    await button('Check again').tap();
    await role('region', 'Camera').shows('There you are!');
    await role('region', 'Microphone').shows('We can hear you!');
  });
});

test('a child hands in a photo and a recording', async ({ newDevice, schoolUrl }) => {
  const family = await Family.logIn(schoolUrl, { email: 'parent@example.com' });
  const { arrangementId, text } = (await family.call('GET /homework/findCurrent')).find(
    ({ status, teacherNickname }) => status === 'OPEN' && teacherNickname === 'Hannah',
  )!;
  const tablet = await newDevice(TABLET);
  const { button, link, role, field } = tablet;
  await tablet.store({ deviceToken: (await pairDevice(family)).token });
  await tablet.open('/learn');
  await button('Lily').tap();
  await link(/^Homework/).tap();
  await role('heading', 'Homework').shows();
  await link(new RegExp(text.replace(/\W/g, '.'))).tap();

  await tablet.choosePhoto(await sidewaysPhoto());
  await role('img', 'Your new photo').has('naturalHeight', 1600);
  await button('Hand in').tap();
  await role('img', 'Photo 1').has('naturalWidth', 1200);

  await button('Record').tap();
  await role('timer').shows(/^0:(0[2-9]|[1-5]\d) /);
  await button('Stop').tap();
  await field('Your new recording').counts(1);
  await button('Hand in').tap();
  await field('Recording 1').evaluate((player: HTMLAudioElement) => player.play());
  await field('Recording 1').has('currentTime > 0.5', true);

  const { files } = (await family.call('GET /homework/findByLesson', { arrangementId }))!;
  expect(files.map(({ kind }) => kind)).toEqual(['PHOTO', 'VOICE']);
  const headers = { Authorization: `Bearer ${family.accessToken}` };
  const photo = await fetch(new URL(files[0]!.url, schoolUrl), { headers });
  expect(await quartersOf(Buffer.from(await photo.arrayBuffer()))).toEqual(UPRIGHT);
});

test('without WebRTC the classroom says so, and shares slides, ink, words and stars', async ({
  phone: child,
  newDevice,
  schoolUrl,
}) => {
  const { hannah, lily } = await beginLesson(schoolUrl);
  const teacher = await newDevice(TABLET);
  const pageOf = (device: Device) => device.role('region', 'The page');

  for (const [device, { url, stored }] of [
    [teacher, hannah],
    [child, lily],
  ] as const) {
    await device.store(stored);
    await device.open(new URL(url).pathname);
    await device.role('alert').shows('Open this page in Safari or Chrome');
    await device.button('Enter classroom').tap();
    await device.button('Close').tap();
  }
  await child.role('region', 'Hannah').shows('No sound or video');

  await teacher.button('Next slide').tap();
  await child.role('img', 'Slide 2').has('naturalWidth > 0', true);
  await pageOf(teacher).drag(200, -100);
  await pageOf(child).drag(-100, 50);
  for (const device of [teacher, child]) await pageOf(device).css('path[data-mark]').counts(2);

  await child.button('Type words').tap();
  await child.role('textbox', 'Words').type(`小鸟${Key.ENTER}`);
  await pageOf(teacher).shows('小鸟');

  await teacher.button('Give Lily a star').tap();
  await child.body.shows('1 star today');

  await child.button('Leave').tap();
  await child.sheet.button('Leave').tap();
  await child.role('heading', 'Goodbye!').shows();
  await teacher.role('region', 'Lily').shows('Not here');
});
