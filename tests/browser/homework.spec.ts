import type { Locator, Page } from '@playwright/test';
import { findLightestChromium } from '../../scripts/find-programs.js';
import { pairDevice } from '../support/devices.ts';
import type { Family } from '../support/family.ts';
import { handIn } from '../support/homework.ts';
import { photo } from '../support/photos.ts';
import { expectAccessible } from './support/accessibility.ts';
import { logInToConsole } from './support/console.ts';
import { expect, logIn, test, toast } from './support/fixtures.ts';
import { button } from './support/roles.ts';

test.use({
  ownSchool: true,
  launchOptions: {
    executablePath: findLightestChromium(),
    args: ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream'],
  },
});

/** Lily's latest with Hannah, which she has yet to do. */
async function openHomework(family: Family) {
  const current = await family.call('GET /homework/findCurrent');
  return current.find(({ status, teacherNickname }) => status === 'OPEN' && teacherNickname === 'Hannah')!;
}

async function choosePhoto(page: Page, name: string, buffer: Buffer) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Photo').click();
  await (await chooser).setFiles({ name, mimeType: 'image/jpeg', buffer });
}

async function record(page: Page) {
  await button(page, 'Record').click();
  await expect(page.getByRole('timer')).toHaveText(/^0:0[2-9] \/ 2:00$/);
  await button(page, 'Stop').click();
}

async function expectToPlay(player: Locator) {
  await player.evaluate((audio: HTMLAudioElement) => audio.play());
  await expect.poll(() => player.evaluate((audio: HTMLAudioElement) => audio.currentTime)).toBeGreaterThan(0.5);
}

test('a child records her homework, the teacher listens and answers, and the parent is told', async ({
  page,
  school,
}) => {
  const { arrangementId, text } = await openHomework(school.demoFamily);
  const { token } = await pairDevice(school.demoFamily);
  await page.goto('/learn');
  await page.evaluate((deviceToken) => localStorage.setItem('deviceToken', deviceToken), token);
  await page.reload();
  await button(page, 'Lily').click();
  await page.getByRole('link', { name: `Homework ${text}` }).click();
  await expect(page.getByRole('heading', { name: 'Homework' })).toBeVisible();
  await page.getByRole('link', { name: text }).click();
  await button(page, /^Open slide 2 of 4/).click();
  await expect(page.getByRole('group', { name: 'Slide 2' }).locator('img')).not.toHaveJSProperty('naturalWidth', 0);
  await button(page, 'Close').click();
  await record(page);

  // Neither going back nor a reload drops it unasked.
  await page.getByRole('link', { name: 'Back' }).click();
  await page.getByRole('link', { name: `Homework ${text}` }).waitFor();
  const asked = page.waitForEvent('dialog').then((dialog) => dialog.dismiss());
  await page.evaluate(() => location.reload());
  await asked;
  await page.goBack();
  await expectToPlay(page.getByLabel('Your new recording'));
  await expectAccessible(page);

  // A dropped connection loses nothing.
  await page.route('**/homework/voice?*', (route) => route.abort(), { times: 1 });
  await button(page, 'Hand in').click();
  await expect(toast(page)).toContainText('connection');
  await button(page, 'Hand in').dblclick();
  await expect(page.getByText('The teacher’s answer will be here.')).toBeVisible();
  await expect(page.getByRole('listitem')).toHaveCount(1);
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page.getByRole('link', { name: 'Homework Handed in' })).toBeVisible();

  await logInToConsole(page, school.url, 'teacher');
  await page.goto('/console/teach');
  await expect(page.getByText('Homework to answer: 2')).toBeVisible();
  await page.getByRole('link', { name: 'Answer', exact: true }).click();
  const card = page.getByRole('region', { name: 'Lily’s homework' });
  await expectToPlay(card.getByLabel('Recording 1'));
  await card.getByLabel('Your answer').fill('So clear, <b>Lily</b>!');
  await expectAccessible(page);
  await card.getByRole('button', { name: 'Send answer' }).click();
  await expect(card).toBeHidden();

  await page.goto('/learn');
  await expect(page.getByRole('link', { name: 'Homework Hannah has answered!' })).toBeVisible();

  await logIn(page, school.demoFamily);
  await page.goto('/notices');
  await page.getByRole('link', { name: /So clear, <b>Lily<\/b>!/ }).click();
  await expect(page).toHaveURL(new RegExp(`/arrangement/${arrangementId}`));
  await expect(page.getByRole('region', { name: 'Homework' })).toContainText('Hannah saysSo clear, <b>Lily</b>!');
  await expectToPlay(page.getByLabel('Recording 1', { exact: true }));
});

test("a parent hands in a camera's photo and a recording, and takes one back", async ({ page, school }) => {
  const { arrangementId } = await openHomework(school.demoFamily);
  await logIn(page, school.demoFamily);
  await page.goto(`/arrangement/${arrangementId}?tab=comment`);
  await choosePhoto(page, 'notes.jpg', Buffer.from('No picture'));
  await expect(page.getByRole('alert')).toContainText('cannot open that file as a photo');

  // More pixels than the server would take, and held sideways.
  await choosePhoto(page, 'IMG_0001.JPG', await photo(6000, 4500).withMetadata({ orientation: 6 }).jpeg().toBuffer());
  await expect(page.getByRole('img', { name: 'Your new photo' })).toBeVisible();
  await page.getByRole('tab').first().click();
  await expect(button(page, 'Hand in')).toBeHidden();
  await page.getByRole('tab', { name: 'Teacher comment' }).click();
  await button(page, 'Hand in').click();
  const shown = page.getByRole('img', { name: 'Photo 1' });
  await expect(shown).toHaveJSProperty('naturalHeight', 1600);
  await expect(shown).toHaveJSProperty('naturalWidth', 1200);
  await record(page);
  await button(page, 'Hand in').click();
  await expect(page.getByLabel('Recording 1', { exact: true })).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Remove Photo 1').click();
  await button(page, 'Remove').click();
  await expect(shown).toBeHidden();
  expect((await school.demoFamily.call('GET /homework/findByLesson', { arrangementId }))!.files).toMatchObject([
    { kind: 'VOICE' },
  ]);
});

test('what arrives while the teacher types waits for her next answer', async ({ page, school }) => {
  const { arrangementId } = await openHomework(school.demoFamily);
  const add = async (width: number) => handIn(school.demoFamily, arrangementId, await photo(width).jpeg().toBuffer());
  await add(600);
  await logInToConsole(page, school.url, 'teacher');
  await page.goto('/console/homework');
  const card = page.getByRole('region', { name: 'Lily’s homework' });
  await card.getByLabel('Your answer').fill('Nice colours');
  await add(601);
  await card.getByRole('button', { name: 'Send answer' }).click();
  await expect(card).toContainText('Last time, Hannah saidNice colours');
  await expect(card.getByLabel('Your answer')).toHaveValue('');

  await card.getByLabel('Your answer').fill('Even bettr');
  await card.getByRole('button', { name: 'Send answer' }).click();
  await expect(card).toBeHidden();
  await page.getByText('Answered', { exact: true }).click();
  await card.first().getByRole('button', { name: 'Edit the answer' }).click();
  await page.getByRole('dialog').getByLabel('Your answer').fill('Even better');
  await button(page, 'Save').click();
  await expect(card.first()).toContainText('Hannah saysEven better');
});

test("staff word a lesson's own homework, and a teacher sets her own instead", async ({ page, school }) => {
  const advisor = await logInToConsole(page, school.url, 'advisor');
  await page.goto('/console/courses');
  await page.getByRole('link', { name: 'Story Time' }).click();
  await page.getByRole('button', { name: /^Homework: Tell “The Shy Panda”/ }).click();
  await page.getByLabel('Homework (English)').fill('Draw a panda');
  await button(page, 'Save').click();
  await expect(button(page, 'Homework: Draw a panda')).toBeVisible();

  await logInToConsole(page, school.url, 'teacher');
  await page.goto('/console/teach');
  await page.getByRole('link', { name: 'Record' }).first().click();
  const field = page.getByRole('textbox', { name: 'Homework' });
  await expect(field).toHaveValue(/^Tell “/);
  await button(page, 'No homework').click();
  await button(page, 'Use the lesson’s own').click();
  await expect(field).toHaveValue(/^Tell “/);
  await field.fill('Sing the song');
  await page.getByRole('radio', { name: '5 of 5 stars' }).press('Space');
  await button(page, 'Save').click();
  await expect(toast(page)).toHaveText('Saved');
  const meetingId = /meetings\/([\w-]+)/.exec(page.url())![1]!;
  const { pupils } = await advisor.call('GET /console/teaching/meeting', { meetingId });
  expect(pupils[0]!.homework.text).toBe('Sing the song');
});
