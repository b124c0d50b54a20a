import type { Page, Route } from '@playwright/test';
import type { Client } from '../support/client.ts';
import { newEmail } from '../support/family.ts';
import { freePort, startServer } from '../support/server-process.ts';
import { expectAccessible } from './support/accessibility.ts';
import { expect, logIn, test, toast } from './support/fixtures.ts';
import { button } from './support/roles.ts';

const field = (page: Page, name: string) => page.getByRole('textbox', { name });

async function enterCode(page: Page) {
  await button(page, 'Send code').click();
  await button(page, 'Fill in').click();
  await button(page, 'Log in').click();
}

async function logInByEmail(page: Page, email: string) {
  await page.getByRole('tab', { name: 'Auth with Email' }).click();
  await field(page, 'Email').fill(email);
  await enterCode(page);
}

test.describe('on a phone that gives no clue to its country', () => {
  test.use({ locale: 'en', timezoneId: 'UTC' });

  test('each field says what is wrong, and a number from any country signs up', async ({ page }) => {
    await page.goto('/auth');
    await expect(page.getByText('A $25 scholarship for new families')).toBeVisible();
    await expect(page.getByText('within 90 days')).toBeVisible();
    const [mobile, code] = [field(page, 'Mobile number'), field(page, 'Verification code')];
    await button(page, 'Send code').click();
    await expect(mobile).toHaveAccessibleDescription('Please select a country code');
    await expect(code).toHaveAttribute('aria-invalid', 'false');

    const search = page.getByRole('searchbox');
    await button(page, /Country code/).click();
    await search.fill('atlantis');
    await expect(page.getByText('No matches')).toBeVisible();
    await search.fill('+86');
    await search.press('Enter');
    await expectAccessible(page);
    await button(page, /^China/).click();
    await expect(code).toHaveAttribute('aria-invalid', 'false');
    await button(page, 'Log in').click();
    await expect(mobile).toHaveAccessibleDescription('Required');
    await expect(code).toHaveAccessibleDescription('Required');
    await mobile.fill('12812345678');
    await code.fill('12345a');
    await expect(mobile).toHaveAccessibleDescription('Please enter a correct mobile number');
    await expect(code).toHaveAccessibleDescription('Please enter the correct verification code');
    await expectAccessible(page);

    await page.getByRole('tab', { name: 'Auth with Email' }).click();
    await field(page, 'Email').fill('mum@example');
    await field(page, 'Email').blur();
    await expect(field(page, 'Email')).toHaveAccessibleDescription('Please enter a correct email');

    await page.getByRole('tab', { name: 'Auth with Mobile' }).click();
    await button(page, /Country code/).click();
    await search.fill('austral');
    await button(page, /^Australia/).click();
    await mobile.fill(' 0412 345 678 ');
    await enterCode(page);
    await expect(page).toHaveURL('/supplement');
  });
});

test('the countdown starts only once a code is sent, and survives a reload', async ({ page }) => {
  const email = newEmail();
  await page.clock.install();
  await page.goto('/auth');
  await page.getByRole('tab', { name: 'Auth with Email' }).click();
  await field(page, 'Email').fill(email);
  await page.route('**/sendAuthOtp*', (route) => route.abort(), { times: 1 });
  await button(page, 'Send code').click();
  await expect(toast(page)).toContainText('Cannot reach the school');

  await button(page, 'Send code').click();
  await expect(toast(page)).toHaveText('Code sent');
  await expect(button(page, /Resend in (60|5\d)s/)).toBeDisabled();
  await expect(field(page, 'Verification code')).toBeFocused();

  await page.clock.fastForward(30_000);
  await page.goto('/auth');
  await expect(button(page, /Resend in (30|[12]\d)s/)).toBeDisabled();
  await expect(field(page, 'Email')).toHaveValue(email);

  // Only the phone's clock has run ahead, so the server still asks her to wait.
  await page.clock.fastForward(30_000);
  await button(page, 'Send code').click();
  await expect(page.getByRole('alert')).toBeVisible();
  await expect(button(page, /Resend in/)).toBeDisabled();
});

test('a wrong code and a locked account are refused in a red alert', async ({ page }) => {
  await page.goto('/auth?tab=email');
  await field(page, 'Email').fill('locked@example.com');
  await field(page, 'Verification code').fill('000000');
  await button(page, 'Log in').click();
  await expect(page.getByRole('alert')).toContainText('Wrong OTP');

  await enterCode(page);
  await expect(page.getByRole('alert')).toHaveText('The account is locked');
  await expectAccessible(page);
  expect(await page.evaluate(() => localStorage.getItem('accessToken'))).toBeNull();
});

test("a guarded link survives sign-up, which takes the friend's code and the phone's zone", async ({
  page,
  school,
}) => {
  const friend = await school.signUp();
  const { promoteCode } = await friend.me();
  await page.goto(`/home/${promoteCode}`);
  await expect(page.getByRole('main').getByRole('link', { name: 'Sign up' })).toBeVisible();
  await page.goto('/coupons?status=USED');
  await expect(page).toHaveURL('/auth/coupons?redirect=%2Fcoupons%3Fstatus%3DUSED');
  await logInByEmail(page, ` ${newEmail()} `);
  await expect(page).toHaveURL('/supplement?redirect=%2Fcoupons%3Fstatus%3DUSED');

  const { parent, ...stored } = await page.evaluate(() => ({ ...localStorage }));
  expect(stored).toEqual({ promoteCode, accessToken: expect.any(String), refreshToken: expect.any(String) });
  expect(JSON.parse(parent)).toMatchObject({ complete: false, locale: 'en', zoneId: 'Asia/Shanghai' });
  expect((await friend.call('POST /recommendation/list')).total).toBe(1);

  await page.goto('/me');
  await expect(page).toHaveURL('/supplement?redirect=%2Fme');
  await page.goto('/auth');
  await expect(page).toHaveURL('/home');
});

test.describe('as the clock moves', () => {
  test.use({ ownSchool: true });

  test('login leads to the redirect, else the named route, else back, and never off the app', async ({
    page,
    school,
  }) => {
    const family = await school.signUp({ locale: 'zh-CN' });
    async function logInFrom(path: string) {
      await moveClock(school.visitor, 2);
      await page.goto('/api/health');
      await page.evaluate(() => localStorage.clear());
      await page.goto(path);
      await logInByEmail(page, family.email);
    }

    await logInFrom('/coupons?status=USED');
    await expect(page).toHaveURL('/coupons?status=USED');
    await logInFrom('/auth/settings?redirect=//example.com');
    await expect(page).toHaveURL('/settings');
    await expect(page.getByRole('heading', { name: '设置' })).toBeVisible();
    await logInFrom('/auth/course');
    await expect(page).toHaveURL('/home');

    await page.evaluate(() => localStorage.clear());
    await page.goto('/home/FRIEND42');
    await page.getByRole('main').getByRole('link', { name: 'Sign up' }).click();
    await button(page, 'Try the demo family').click();
    await expect(page).toHaveURL('/home/FRIEND42');
    await page.getByRole('link', { name: 'Me', exact: true }).click();
    await expect(page.getByText('parent@example.com')).toBeVisible();
  });

  test('three tabs outlive an expired access token, and all follow a logout', async ({ page, context, school }) => {
    const family = await school.signUp({ lessons: 4 });
    await logIn(page, family);
    const tabs = [page, await context.newPage(), await context.newPage()];
    await moveClock(school.visitor, 61);

    // No renewal leaves until every tab has asked for one, so all three race with the same refresh token.
    const renewals: Route[] = [];
    await context.route('**/auth/refresh', async (route) => {
      if (renewals.push(route) === tabs.length) await Promise.all(renewals.map((each) => each.continue()));
      else if (renewals.length > tabs.length) await route.continue();
    });
    await Promise.all(tabs.map((tab) => tab.goto('/me')));
    for (const tab of tabs) {
      await expect(tab.getByRole('definition')).toHaveText(['4', '4', '0']);
      await expect(tab.getByRole('link', { name: 'My children' })).toContainText('Lily');
      await expect(tab.getByRole('link', { name: 'Coupons' })).toContainText('1 to use');
      await expect(tab.getByRole('link', { name: 'Invite friends' })).toContainText('$50');
    }

    // Whichever pair of tokens was stored last must itself renew.
    await moveClock(school.visitor, 61);
    await page.goto('/settings');
    await expect(button(page, /Time zone/)).toContainText('Shanghai');
    await button(page, 'Log out').click();
    for (const tab of tabs.slice(1)) await expect(tab).toHaveURL('/auth/me?redirect=%2Fme');

    // A session that the school has ended, as this one now is, says why the login page is back.
    for (const tab of tabs.slice(1)) await tab.close();
    await logIn(page, family);
    await page.goto('/coupons');
    await expect(toast(page)).toHaveText('Your login has expired. Please log in again.');
    await expect(page).toHaveURL('/auth/coupons?redirect=%2Fcoupons');
  });
});

test('a school that sends only mail opens on that tab, and the other tab points to it', async ({ page }, testInfo) => {
  const server = await startServer('serve', {
    DATA_DIR: testInfo.outputPath('school'),
    SMTP_URL: `smtp://127.0.0.1:${await freePort()}`,
    MAIL_FROM: 'school@example.com',
  });
  try {
    await page.goto(`${server.url}/auth`);
    await expect(page.getByRole('tab', { selected: true })).toHaveText('Auth with Email');
    await expect(page.getByText('Demo')).toHaveCount(0);
    await page.getByRole('tab', { name: 'Auth with Mobile' }).click();
    await expect(page.getByRole('tabpanel')).toContainText('does not send login codes by text message');
    await button(page, 'Use my email instead').click();

    // Nothing listens at the mail server's address.
    await field(page, 'Email').fill(newEmail());
    await button(page, 'Send code').click();
    await expect(page.getByRole('alert')).toBeVisible();
    await expect(button(page, 'Send code')).toBeEnabled();
  } finally {
    await server.stop();
  }
});

async function moveClock(visitor: Client, minutes: number) {
  const { now } = await visitor.call('GET /school/info');
  await visitor.call('POST /demo/clock', { now: new Date(Date.parse(now) + minutes * 60_000).toISOString() });
}
