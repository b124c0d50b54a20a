import { expectAccessible } from './support/accessibility.ts';
import { expect, logIn, test } from './support/fixtures.ts';
import { holdRequests } from './support/booking.ts';

test('a visitor leaves feedback, once the form is right', async ({ page }) => {
  await page.goto('/feedback');
  const send = page.getByRole('button', { name: 'Send' });
  await page.getByLabel('Name').fill('   ');
  await page.getByLabel('Phone').fill('12ab');
  await send.click();
  await expect(page.getByLabel('Name')).toHaveAccessibleDescription('Please fill in the name');
  await expect(page.getByLabel('Phone')).toHaveAccessibleDescription('Malformed phone number');
  await expect(page.getByLabel('Message')).toHaveAccessibleDescription('Must input');
  await expectAccessible(page);

  await page.getByLabel('Name').fill(' Wang Li ');
  await page.getByLabel('Phone').fill('+86 138 1234 5678');
  await page.getByLabel('Message').fill('More weekend times, please.');
  const [request] = await Promise.all([page.waitForRequest('/api/feedback'), send.click()]);
  expect(request.postDataJSON()).toEqual({
    name: 'Wang Li',
    phone: '+86 138 1234 5678',
    message: 'More weekend times, please.',
  });
  await expect(page.getByRole('heading', { name: 'Thank you' })).toBeVisible();
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(page).toHaveURL('/home');
});

test("a parent's name is filled in late without undoing what she has typed", async ({ page, school }) => {
  const family = await school.signUp();
  await family.call('PUT /parent/updateInfo', { nickname: 'Li', name: 'Wang Li' });
  await logIn(page, family);
  const release = await holdRequests(page, '/api/parent/findById*');
  await page.goto('/feedback');
  await page.getByLabel('Message').fill('Hello');
  release();
  await expect(page.getByLabel('Name')).toHaveValue('Wang Li');
  await expect(page.getByLabel('Message')).toHaveValue('Hello');
});

test("the public pages quote the school's rules", async ({ page, school }) => {
  const { name, rules } = await school.visitor.call('GET /school/info');
  await page.goto('/terms');
  const main = page.getByRole('main');
  await expect(main).toContainText(`Cancelling is free until the cutoff, ${rules.noticeHours} hours before a lesson`);
  await expect(main).toContainText(`a $${rules.referralReward} coupon, good for ${rules.referralRewardDays} days`);
  await expect(main).toContainText('refunded at the price you paid');
  await expect(main).toContainText(/holiday leave for one child or all, for up to 28\sdays/);

  await page.goto('/privacy');
  await expect(main).toContainText(`${name} keeps what it needs`);
  await expect(main).toContainText('you can download everything and delete your account');
  await expect(main).not.toContainText(/Stripe|Sentry/);

  await page.getByRole('link', { name: 'Ask your advisor' }).click();
  await page.getByText('Can we take a break?').press('Enter');
  await expect(page.getByText(`keeps your weekly times for ${rules.suspendHoldDays} days`)).toBeVisible();
  await page.getByRole('link', { name: 'Download Classroom' }).click();
  await expect(main).toContainText('Lessons open in the browser of a PC or Pad');
  await expect(main).toContainText('A phone works too');
});

test('the advisor can be scanned, mailed and called', async ({ page, school }) => {
  const { advisor } = await school.visitor.call('GET /school/info');
  await logIn(page, school.demoFamily);
  await page.goto('/service');
  await expect(page.getByRole('img', { name: 'QR code' })).not.toHaveJSProperty('naturalWidth', 0);
  await expect(page.getByRole('link', { name: advisor.email! })).toHaveAttribute('href', `mailto:${advisor.email}`);
  await expect(page.getByRole('link', { name: advisor.phone! })).toHaveAttribute('href', /^tel:\+?\d+$/);
});

test('an unknown address leads home', async ({ page }) => {
  await page.goto('/no/such/page');
  await expect(page).toHaveTitle(/^Page not found/);
  await page.getByRole('link', { name: 'Go to home' }).click();
  await expect(page).toHaveURL('/home');
});
