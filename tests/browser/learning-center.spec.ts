import type { Page } from '@playwright/test';
import { Client } from '../support/client.ts';
import { pairDevice } from '../support/devices.ts';
import { Family } from '../support/family.ts';
import { expectAccessible } from './support/accessibility.ts';
import { startOn } from './support/booking.ts';
import { TABLET } from './support/devices.ts';
import { expect, logIn, test } from './support/fixtures.ts';
import { logInByEmail } from './support/login-form.ts';
import { button } from './support/roles.ts';

const OWNER = 'owner@example.com';
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const codeOn = (tablet: Page) => tablet.getByRole('status', { name: 'Pairing code' });

test('she pairs a tablet by typing its code, the child finds her lesson, and unpairing ends it', async ({
  page,
  browser,
  school,
}) => {
  const family = await school.signUp({ lessons: 2 });
  await family.addChild({ nickname: 'Max' });
  const { time } = await startOn(family, 'Story Time', '2027-01-12');
  const tablet = await browser.newPage(TABLET);
  await tablet.goto('/learn');
  const code = await codeOn(tablet).innerText();
  await tablet.goto('/learn/no/such/page');
  await expect(codeOn(tablet)).toHaveText(code);

  await logIn(page, family);
  await page.goto(`/pair?pairingCode=${code}&code=${code}`);
  const field = page.getByLabel('Pairing code');
  await expect(field).toBeEmpty();
  await field.fill('123');
  await button(page, 'Pair').click();
  await expect(field).toHaveAccessibleDescription('Enter the 8 digits that the device shows');
  await field.fill('0000 0000');
  await page.getByLabel('Name for the device').fill('<b>Sofa</b>');
  await button(page, 'Pair').click();
  await expect(page.getByRole('alert')).toContainText('That code is wrong, or has expired');
  await field.fill(code);
  await button(page, 'Pair').click();
  await expect(page.getByRole('heading', { name: '“<b>Sofa</b>” is paired' })).toBeVisible();
  await expectAccessible(page);

  await button(tablet, 'Lily').click();
  await expect(tablet.getByRole('main')).toContainText(new RegExp(`6 more sleeps.*Tuesday ${time}, with`));
  await expect(button(tablet, /^Opens /)).toBeDisabled();
  await tablet.getByRole('link', { name: 'My week' }).click();
  await expect(tablet.getByRole('listitem').last()).toContainText(`${time} Story Time`);
  await link(tablet, 'Back').click();
  await button(tablet, 'I am Max').click();
  await expect(tablet.getByRole('heading', { name: 'No lesson is booked' })).toBeVisible();

  await tablet.setViewportSize({ width: 390, height: 844 });
  const greeting = (await tablet.getByRole('heading', { name: 'Hi, Max!' }).boundingBox())!;
  const sibling = (await button(tablet, 'I am Lily').boundingBox())!;
  expect(sibling.y, "on a phone, a sibling shares the greeting's row").toBeLessThan(greeting.y + greeting.height);

  await tablet.emulateMedia({ colorScheme: 'dark' });
  await expect(tablet.locator('html')).toHaveAttribute('data-theme', 'dark');
  await tablet.evaluate(() => localStorage.setItem('theme', 'light'));
  await tablet.reload();
  await expect(tablet.locator('html')).toHaveAttribute('data-theme', 'light');

  await page.goto('/security');
  await button(page, 'Unpair <b>Sofa</b>').click();
  await button(page, 'Unpair').click();
  await expect(page.getByRole('region', { name: 'Paired devices' }).getByRole('listitem')).toHaveCount(0);
  await button(tablet, 'I am Lily').click();
  await expect(codeOn(tablet)).toHaveText(/^\d{4} \d{4}$/);
  await tablet.close();
});

test.describe(() => {
  test.use({ ownSchool: true });

  test('the QR code leads through a login to pairing, and a login on the device needs no pairing', async ({
    page,
    school,
  }) => {
    const [first, second] = [await school.signUp(), await school.signUp()];
    await school.visitor.call('POST /demo/clock', { now: '2027-01-06T11:00:00+08:00' });
    await page.goto('/pair');
    await logInByEmail(page, first.email);
    await expect(page.getByLabel('Pairing code')).toBeVisible();

    await page.evaluate(() => localStorage.clear());
    await page.goto('/learn/week');
    const logInHere = link(page, 'No phone at hand? Log in here');
    await expect(logInHere).toHaveAccessibleDescription(/opens your whole account on this device, money and settings/);
    await logInHere.click();
    await logInByEmail(page, second.email);
    await button(page, 'Lily').click();
    await expect(page.getByRole('heading', { name: 'My week' })).toBeVisible();
  });

  test("the button lights up by itself, and leads to the lesson's classroom", async ({ page, school }) => {
    const family = await school.signUp({ lessons: 2 });
    await startOn(family, 'Story Time', '2027-01-12');
    const [lesson] = await family.lessons();
    const moveClockTo = (minutesBefore: number) =>
      school.visitor.call('POST /demo/clock', {
        now: new Date(Date.parse(lesson!.startDateTime) - minutesBefore * 60_000).toISOString(),
      });
    const { token } = await pairDevice(family);
    await logIn(page, family, { deviceToken: token, learner: family.childId });
    await page.goto('/settings');
    await button(page, 'Log out').click();
    await expect.poll(() => page.evaluate(() => localStorage.getItem('accessToken'))).toBeNull();

    await moveClockTo(20);
    await page.clock.install();
    await page.goto('/learn');
    await button(page, 'Lily').click();
    await expect(button(page, /^Opens at /)).toBeDisabled();
    await moveClockTo(10);
    await page.clock.fastForward(15_000);
    await expect(link(page, 'Enter classroom')).toHaveAttribute('href', `/learn/room/${lesson!.id}`);
    await expectAccessible(page);

    const { demoCode } = await school.visitor.call('POST /console/auth/sendCode', { email: OWNER });
    const login = await school.visitor.call('POST /console/auth/code', { email: OWNER, otp: demoCode! });
    const profile = { teacherId: lesson!.teacherId, classroom: 'LINK', passcode: '4711' } as const;
    await new Client(school.url, login.token).call('PUT /console/teacher/profile', profile);
    await page.clock.fastForward(15_000);
    await expect(link(page, 'Enter classroom')).toHaveAttribute('href', /^https:\/\/classroom\.example\//);
    await expect(page.getByText('Passcode 4711')).toBeVisible();

    await logIn(page, await Family.logIn(school.url, { email: family.email }));
    await page.goto(`/arrangement/${lesson!.id}`);
    await button(page, 'Join class').click();
    await expect(page.getByRole('dialog')).toContainText(/Already paired: iPad.*classroom\.example.*Passcode4711/);
    await expect(page.getByRole('dialog')).not.toContainText('Please log in');
    await expect(link(page, 'Pair another device')).toHaveAttribute('href', '/pair');
    await expect(link(page, 'Download Classroom')).toHaveAttribute('href', '/downloadClassroom');

    await page.goto('/learn');
    await expect(page.getByText('Time for class!')).toBeVisible();
    await school.visitor.call('POST /demo/clock', { now: lesson!.endTime });
    await page.clock.fastForward(15_000);
    await expect(page.getByRole('main')).toContainText(/^Class time is over.*You can still go in/);
    await expect(link(page, 'Enter classroom')).toBeVisible();
    await expectAccessible(page);
  });
});
