import type { Page } from '@playwright/test';
import jsqr from 'jsqr';
import sharp from 'sharp';
import { newEmail } from '../support/family.ts';
import { expect, logIn, test, toast } from './support/fixtures.ts';
import { logInByEmail } from './support/login-form.ts';

const poster = (page: Page) => page.getByRole('img', { name: 'Your invitation poster' });

test('a friend scans the poster, signs up and pays, and the inviter gets $50', async ({ page, school, browser }) => {
  const inviter = await school.signUp();
  await logIn(page, inviter);
  await page.goto('/invite');
  await expect(page.getByText('you get a $50 coupon for a recharge card, good for 365 days')).toBeVisible();
  await expect(poster(page)).toHaveJSProperty('naturalWidth', 750);
  const link = await scan((await poster(page).getAttribute('src'))!);
  await expect(page.getByText(link, { exact: true })).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Save poster' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('invitation.png');

  const friend = await browser.newPage();
  await friend.goto(link);
  await signUp(friend);
  await page.getByRole('link', { name: 'Referral History' }).click();
  await expect(page.getByRole('listitem')).toHaveText([/Chen.*Signed up/]);

  await friend.goto('/recharge');
  await friend.getByRole('button', { name: 'Pay', exact: true }).click();
  await friend.waitForURL('/sandbox/*');
  await friend.getByRole('button', { name: 'Pay', exact: true }).click();
  await expect(friend.getByRole('heading', { name: 'Payment successful' })).toBeVisible();
  await friend.close();

  await page.getByRole('button', { name: 'Refresh' }).click();
  await expect(page.getByRole('listitem')).toHaveText([/Chen.*Recharged/]);
  await page.getByLabel('Status').selectOption('Signed up');
  await expect(page.getByText('No friends with this status')).toBeVisible();
  await page.goto('/coupons');
  await expect(page.getByRole('listitem')).toHaveText([/^\$50\.00/, /^\$25\.00/]);
});

test('the link is copied, or the parent is told that it was not', async ({ page, context, school }) => {
  const family = await school.signUp();
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await logIn(page, family);
  await page.goto('/invite');
  const copy = page.getByRole('button', { name: 'Copy Invitation link' });
  await copy.click();
  await expect(toast(page)).toHaveText('Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe((await family.me()).inviteUrl);

  await page.evaluate(() => {
    Object.defineProperty(navigator, 'clipboard', { value: undefined });
    Object.defineProperty(document, 'execCommand', { value: () => false });
  });
  await copy.click();
  await expect(toast(page)).toContainText('Copy Error');
});

test("the link and the poster go to the phone's share sheet", async ({ page, school }) => {
  const family = await school.signUp();
  const shared: string[] = [];
  await page.exposeFunction('noteShared', (what: string) => shared.push(what));
  await page.addInitScript(`
    navigator.canShare = () => true;
    navigator.share = ({ url, files }) => noteShared(url ?? files[0].name);
  `);
  await logIn(page, family);
  await page.goto('/invite');
  await page.getByRole('button', { name: 'Share link' }).click();
  await page.getByRole('button', { name: 'Share poster' }).click();
  await expect.poll(() => shared).toEqual([(await family.me()).inviteUrl, 'invitation.png']);
});

test.describe('inside WeChat', () => {
  test.use({ userAgent: 'Mozilla/5.0 (Linux; Android 12) Mobile MicroMessenger/8.0.49' });

  test('a poster that failed is drawn on retry, and is offered by a long press', async ({ page, school }) => {
    await logIn(page, await school.signUp());
    await page.route('/api/parent/generatePoster', (route) => route.abort(), { times: 1 });
    await page.goto('/invite');
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(poster(page)).toHaveAttribute('src', /^http/);
    await expect(page.getByText('Press and hold the poster')).toBeVisible();
    await expect(page.getByRole('link', { name: 'Save poster' })).toBeHidden();
  });
});

async function scan(imageUrl: string) {
  const image = sharp(await (await fetch(imageUrl)).arrayBuffer());
  const { data, info } = await image.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return jsqr.default(new Uint8ClampedArray(data), info.width, info.height)!.data;
}

async function signUp(page: Page) {
  await page.getByRole('link', { name: 'Sign up and get $25' }).first().click();
  await logInByEmail(page, newEmail());
  await page.getByLabel('Your nickname').fill('Chen');
  await page.getByLabel('Your name').fill('Chen Jing');
  await page.getByRole('button', { name: 'Next' }).click();
  await page.getByRole('group', { name: 'Avatar' }).getByRole('radio').first().check();
  await page.getByLabel('English nickname').fill('Amy');
  await page.getByLabel('Full name').fill('Chen Meimei');
  await page.getByRole('radio', { name: 'Girl' }).check();
  await page.getByLabel('Birthday').fill('2019-03-02');
  await page.getByLabel('Full name').press('Enter');
  await page.waitForURL(/\/welcome/);
}
