import type { Page } from '@playwright/test';
import { Client } from '../support/client.ts';
import { fakeWeChat, WECHAT_USER_AGENT } from '../support/fakes/wechat.ts';
import { Family, newEmail } from '../support/family.ts';
import { freePort, startServer } from '../support/server-process.ts';
import { expectAccessible } from './support/accessibility.ts';
import { test as inDemo, expect, logIn, toast } from './support/fixtures.ts';
import { controlsOf } from './support/journey.ts';
import { logInByEmail } from './support/login-form.ts';
import { copyDemo } from './support/seed-demo.ts';

/** A demo school with a service account, so that login codes show on the page. */
const test = inDemo.extend<{ wechat: Awaited<ReturnType<typeof fakeWeChat>> & { schoolUrl: string } }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async wechat({}, use) {
    const wechat = await fakeWeChat();
    const PORT = String(await freePort());
    const env = { ...(await copyDemo()), ...wechat.env, PORT, PUBLIC_URL: `http://127.0.0.1:${PORT}` };
    const server = await startServer('demo', env);
    await use(Object.assign(wechat, { schoolUrl: server.url }));
    await server.stop();
    wechat.close();
  },
  baseURL: ({ wechat }, use) => use(wechat.schoolUrl),
  userAgent: WECHAT_USER_AGENT,
});

const visits = ({ asked }: { asked: string[] }) => asked.filter((path) => path.endsWith('/authorize')).length;
const loseStorage = (page: Page) => page.evaluate(() => localStorage.clear());
const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });
const linkSwitch = (page: Page) => page.getByRole('switch', { name: 'Link this WeChat' });

test('a linked parent needs no code, and logging out stays logged out', async ({ page, wechat }) => {
  const { button, link } = controlsOf(page);
  await page.goto('/coupons?status=USED');
  await expect(linkSwitch(page)).toBeChecked();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Try the demo family' }).click();
  await expect(toast(page)).toHaveText('WeChat is linked');
  await expect(page).toHaveURL(/\/coupons\?status=USED/);

  for (const [path, arrival] of [
    ['/coupons?status=USED', /\/coupons\?status=USED&promoteCode=\w{10}$/],
    ['/', /\/home\/\w{10}$/],
  ] as const) {
    await loseStorage(page);
    await page.goto(path);
    await expect(page).toHaveURL(arrival);
  }

  await page.goto('/settings');
  await button('Log out').click();
  await expect(page).toHaveURL('/home');
  const before = visits(wechat);
  await link('Me').click();
  await expect(button('Continue with WeChat')).toBeVisible();
  expect(visits(wechat)).toBe(before);

  await loseStorage(page);
  await page.reload();
  await button('Continue with WeChat').click();
  await expect(page).toHaveURL(/\/me\?promoteCode/);
  expect(visits(wechat)).toBe(before + 2);
});

test('she declines the link, makes it later, loses it with a new address, and unlinks', async ({ page, wechat }) => {
  const { button, link, field } = controlsOf(page);
  const card = page.getByRole('group', { name: 'WeChat' });
  const email = newEmail();
  const family = await Family.signUp(wechat.schoolUrl, { email });
  await family.call('POST /demo/clock', { now: '2027-01-06T11:00:00+08:00' });
  await page.goto('/linkedAccounts');
  await linkSwitch(page).click();
  await logInByEmail(page, email);
  await expect(card).toContainText('Not linked yet');

  await button('Link this WeChat').click();
  await expect(card).toContainText('Linked on 6 Jan 2027');
  await button('Link or change').click();
  await expect(page.getByText('also unlinks your WeChat')).toBeVisible();
  const form = page.getByRole('region', { name: 'Email' });
  await field('New email').fill(newEmail());
  for (const name of ['Send code', 'Fill in', 'Update email']) await form.getByRole('button', { name }).click();
  await expect(page.getByRole('alert')).toContainText('Your WeChat is no longer linked');

  await link('Linked Accounts').click();
  await button('Link this WeChat').click();
  await button('Unlink WeChat').click();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page).toHaveURL(/\/linkedAccounts\?promoteCode/);
  await button('Unlink WeChat').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Unlink WeChat' }).click();
  await expect(card).toContainText('Not linked yet');

  await loseStorage(page);
  await page.reload();
  await expect(linkSwitch(page)).toBeVisible();
});

test("each screen's address invites a friend, even one that shows her own child", async ({ page, wechat }) => {
  const family = await Family.signUp(wechat.schoolUrl);
  const { promoteCode } = await family.me();
  await logIn(page, family);
  await page.goto('/home/SOMEONEELSE');
  await expect(page).toHaveURL(`/home/${promoteCode}`);
  await controlsOf(page).link('Me').click();
  await expect(page).toHaveURL(`/me?promoteCode=${promoteCode}`);
  await page.goto(`/student/profile/${family.childId}`);
  await expect(page).toHaveURL(new RegExp(`promoteCode=${promoteCode}`));

  const shared = page.url();
  await loseStorage(page);
  await page.goto(shared);
  await expect(linkSwitch(page)).toBeVisible();
  await logInByEmail(page, newEmail());
  await expect(page).toHaveURL(/\/supplement\?promoteCode=\w+$/);
  expect((await family.call('POST /recommendation/list')).total).toBe(1);
});

test("a link that holds a stranger's code logs nobody in", async ({ page, wechat }) => {
  const stranger = await Family.signUp(wechat.schoolUrl);
  await stranger.call('POST /parent/wechat', { code: wechat.codeFor('stranger') });
  const code = wechat.codeFor('stranger');
  await page.goto(`/wechat?code=${code}&state=abc`);

  await expect(page.getByRole('link', { name: /^Sign up/ }).first()).toBeVisible();
  const unspent = await new Client(wechat.schoolUrl).call('POST /parent/auth/wechat', { code });
  expect(unspent.login?.parent.id).toBe(stranger.id);
});

test('when WeChat fails, she still gets the login by code', async ({ page, wechat }) => {
  const { button } = controlsOf(page);
  wechat.refusesDomain = true;
  await page.goto('/me');
  await expect(heading(page, 'Error 10003')).toBeVisible();
  await page.goto('/me');
  await expect(button('Send code')).toBeVisible();

  Object.assign(wechat, { refusesDomain: false, isDown: true });
  await button('Continue with WeChat').click();
  await expect(toast(page)).toContainText('WeChat is not answering');
  await logInByEmail(page, newEmail());
  await expect(page).toHaveURL(/supplement\?redirect=%2Fme/);
});

inDemo("the demo's stand-in links and logs in from any browser", async ({ page, school }) => {
  const { button, link } = controlsOf(page);
  await logIn(page, await school.signUp());
  await page.goto('/linkedAccounts');
  await button('Link this WeChat').click();
  await expect(toast(page)).toHaveText('WeChat is linked');
  await page.goto('/settings');
  await button('Log out').click();
  await expect(page).toHaveURL('/home');
  await link('Me').click();
  await button('Continue with WeChat').click();
  await expect(page).toHaveURL('/me');
});
