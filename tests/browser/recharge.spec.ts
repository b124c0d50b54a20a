import type { Page } from '@playwright/test';
import { DEFAULT_SETTINGS } from '../../src/server/platform/settings.ts';
import { startCourse } from '../support/demo-courses.ts';
import { startServer } from '../support/server-process.ts';
import { expectAccessible } from './support/accessibility.ts';
import { logInToConsole } from './support/console.ts';
import { expect, logIn, test, toast } from './support/fixtures.ts';
import { logInByEmail } from './support/login-form.ts';
import { button, heading } from './support/roles.ts';

const WECHAT = 'Mozilla/5.0 (iPhone; CPU iPhone OS 16_1 like Mac OS X) Mobile/15E148 MicroMessenger/8.0.49';

const card = (page: Page, lessons: string) => page.getByRole('radio', { name: new RegExp(`^${lessons}`) });

/** Answers with the id of the recharge, once its payment page is open. */
async function checkOut(page: Page) {
  await button(page, 'Pay').click();
  await page.waitForURL('/sandbox/*');
  return page.url().split('/').at(-1)!;
}

test('a parent buys a card with her coupon, and is led back to where she was', async ({ page, school }) => {
  const family = await school.signUp();
  await logIn(page, family);
  await page.goto('/recharge?redirect=/courses');

  await expect(card(page, '24')).toBeChecked();
  await expect(card(page, '24')).toHaveAccessibleName(
    '24 + 2 lessons Best choice $600.00 Quarter · $23.08 each Buy 24, get 2 bonus Total value $650.00',
  );
  await expect(card(page, '48')).toHaveAccessibleName(
    '48 lessons Hot $1,080.00 Half-year · $22.50 each Regular price $1,200.00 Discount $120.00',
  );
  await expect(card(page, '8')).toHaveAccessibleName(/Month/);
  await expect(card(page, '96')).toHaveAccessibleName(/Year/);
  await expect(page.getByLabel('Email for the receipt')).toHaveValue(family.email);

  await button(page, /save \$25 Apply/).click();
  await expect(page.getByText('$575.00')).toBeVisible();
  await card(page, '8').check();
  await button(page, 'Coupon 1 available').click();
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('button', { name: '−$25.00' }).click();
  await expect(page.getByText('$175.00')).toBeVisible();

  await checkOut(page);
  await button(page, 'Pay').click();
  await expect(heading(page, 'Payment successful')).toBeVisible();
  await expect(toast(page)).toHaveText('Recharge completed');
  await expect(page.getByRole('definition')).toHaveText(['$175.00', /scholarship/i, '8 lessons']);
  await expect(page.getByRole('link', { name: 'View recharge records' })).toHaveAttribute('href', '/recharges');
  await button(page, 'Continue booking').click();
  await expect(page).toHaveURL('/courses');
});

test('an amount is checked, takes no coupon, and buys lessons at the list price', async ({ page, school }) => {
  const family = await school.signUp();
  await logIn(page, family);
  await page.goto('/recharge');
  await button(page, 'Enter another amount (minimum $50)').click();
  await expect(button(page, 'Coupon Only with a card')).toBeDisabled();
  await button(page, 'Pay').click();
  await expect(toast(page)).toHaveText('Select recharge card first');

  const amount = page.getByLabel('Amount in US dollars');
  const email = page.getByLabel('Email for the receipt');
  await email.fill('mum@');
  for (const [text, message] of [
    ['49.99', 'Minimum 50 dollars'],
    ['10,000', 'Price should be less than 10000 dollars'],
    ['60.123', 'Enter a number, such as 120 or 62.50'],
  ] as const) {
    await amount.fill(text);
    await button(page, 'Pay').click();
    await expect(amount).toHaveAccessibleDescription(message);
  }
  await expect(email).toHaveAccessibleDescription('Please enter a correct email');
  // Scrolled, a card lies under the header's Back button, and axe takes it for too small a target.
  await page.evaluate(() => window.scrollTo(0, 0));
  await expectAccessible(page);

  await email.fill('mum@example.com');
  await amount.fill('６２,６');
  await expect(page.getByText('2.5 lessons')).toBeVisible();
  const id = await checkOut(page);
  expect(await family.call('GET /recharge/findById', { id })).toMatchObject({ paid: 62.6, lessons: 2.5 });
});

test('case 16: after Back the coupon is offered on another card, and the old recharge is void', async ({
  page,
  school,
}) => {
  const family = await school.signUp();
  await logIn(page, family);
  await page.goto('/recharge?redirect=/courses');
  await card(page, '48').check();
  await button(page, /Apply/).click();
  const first = await checkOut(page);

  await page.goBack();
  await expect(card(page, '48')).toBeChecked();
  await card(page, '8').check();
  await button(page, /Apply/).click();
  const second = await checkOut(page);
  expect(await family.call('GET /recharge/findById', { id: second })).toMatchObject({ paid: 175 });
  expect(await family.refusal('POST /demo/pay', { rechargeId: first })).toBe('RECHARGE_VOIDED');

  await page.goto(`/recharged/${first}`);
  await expect(heading(page, 'The recharge is voided')).toBeVisible();
  await page.getByRole('link', { name: 'Recharge again' }).click();
  await expect(page).toHaveURL('/recharge?redirect=%2Fcourses');
});

test('back from a payment page by any road, her order is as she left it', async ({ page, school }) => {
  await logIn(page, await school.signUp());
  await page.goto('/recharge?redirect=/courses');
  await card(page, '8').check();
  await button(page, /Apply/).click();
  const total = page.getByText('$175.00');
  await checkOut(page);
  await page.goBack();
  await expect(total).toBeVisible();
  await checkOut(page);
  await page.getByRole('link', { name: 'Go back without paying' }).click();
  await expect(total).toBeVisible();

  await button(page, /another amount/).click();
  await page.getByLabel(/^Amount/).fill('62.5');
  await page.getByRole('radio', { name: /Pay the school directly/ }).check();
  await button(page, 'Pay').click();
  await page.getByRole('link', { name: 'Pay another way' }).click();
  await expect(page.getByLabel(/^Amount/)).toHaveValue('62.5');
  await page.getByRole('radio', { name: /Sandbox/ }).check();
  await checkOut(page);
  await button(page, 'Pay').click();
  await button(page, 'Continue booking').click();
  await expect(page).toHaveURL('/courses');

  await page.goto('/recharge');
  await expect(card(page, '24')).toBeChecked();
});

test('Pay works again on a page that returns from the back-forward cache', async ({ page, school }) => {
  await logIn(page, await school.signUp());
  await page.goto('/recharge');
  // Playwright turns that cache off. A cancelled navigation leaves the page just as the cache would keep it.
  await page.route('/sandbox/*', (route) => route.abort('aborted'), { times: 1 });
  await Promise.all([page.waitForEvent('requestfailed'), button(page, 'Pay').click()]);
  await expect(button(page, 'Pay')).toHaveAttribute('aria-busy');

  await page.evaluate(() => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })));
  await expect(button(page, 'Pay')).not.toHaveAttribute('aria-busy');
  await checkOut(page);
});

test('a coupon spent meanwhile, and a payment that has just arrived, are told in the alert', async ({
  page,
  school,
}) => {
  const family = await school.signUp();
  await logIn(page, family);
  await page.goto('/recharge');
  await button(page, /Apply/).click();

  const [{ id: rechargeCardId }] = await family.call('GET /rechargeCard/findAllPublished');
  const [{ id: acquiredCouponId }] = await family.call('GET /acquiredCoupon/findEnabled', { rechargeCardId });
  const elsewhere = await family.checkOut({ rechargeCardId, acquiredCouponId });
  await family.call('POST /demo/pay', { rechargeId: elsewhere.id });

  await button(page, 'Pay').click();
  await expect(page.getByRole('alert')).toContainText('coupon');
  await expect(button(page, 'Coupon None available')).toBeDisabled();

  // The sandbox tells the school of a payment at once, so this refusal has to be staged.
  const message = 'Your last payment has just gone through.';
  const json = { success: false, code: 'PREVIOUS_CHECKOUT_PAID', message, data: { rechargeId: elsewhere.id } };
  await page.route('**/recharge/checkout/user', (route) => route.fulfill({ json }));
  await button(page, 'Pay').click();
  await expect(page.getByRole('alert')).toHaveText(message);
  await expect(page.getByRole('link', { name: 'See that payment' })).toHaveAttribute(
    'href',
    `/recharged/${elsewhere.id}`,
  );
  await expectAccessible(page);
});

test('an open recharge can be checked and paid from the history; an unknown one is invalid', async ({
  page,
  school,
}) => {
  const family = await school.signUp();
  const { id } = await family.checkOut({ amount: 100 });
  await logIn(page, family);
  await page.goto('/recharges');
  await page.getByRole('link', { name: 'Pay or check the result' }).click();
  await expect(heading(page, 'Processing your recharge')).toBeVisible();
  await button(page, 'Refresh').click();
  await expect(toast(page)).toHaveText('The payment has not arrived yet');
  await page.getByRole('link', { name: 'Continue to payment' }).click();
  await expect(page).toHaveURL(`/sandbox/${id}`);

  await page.goto('/recharged/no-such-recharge');
  await expect(heading(page, 'The recharge is invalid')).toBeVisible();
});

test('a visitor sees prices, and keeps her card through the login', async ({ page, school }) => {
  await page.goto('/recharge');
  await card(page, '48').check();
  await expect(page.getByLabel('Email for the receipt')).toBeHidden();
  await page.getByRole('link', { name: 'Log in to pay' }).click();
  await expect(page).toHaveURL(/\/auth\/recharge\?/);

  const redirect = new URL(page.url()).searchParams.get('redirect')!;
  await logIn(page, await school.signUp());
  await page.goto(redirect);
  await expect(card(page, '48')).toBeChecked();
});

test('a school that takes no online payment leads to the advisor', async ({ page }, testInfo) => {
  const server = await startServer('serve', { DATA_DIR: testInfo.outputPath('school') });
  try {
    await page.goto(`${server.url}/recharge`);
    await expect(page.getByText('The school takes payments through your advisor')).toBeVisible();
    await button(page, 'Pay through your advisor').click();
    await expect(page.getByRole('dialog').getByRole('link', { name: 'Feedback' })).toBeVisible();
    await expectAccessible(page);
  } finally {
    await server.stop();
  }
});

test.describe('inside WeChat', () => {
  test.use({ userAgent: WECHAT, ownSchool: true });

  test('Add Funds points to direct payment, and says that nothing works only without it', async ({ page, school }) => {
    const owner = await logInToConsole(page, school.url, 'owner');
    await logIn(page, await school.signUp());
    await page.goto('/recharge');
    await expect(page.getByText('To stay here, choose “Pay the school directly” below.')).toBeVisible();
    await page.getByRole('radio', { name: 'Pay the school directly' }).check();
    await expect(page.getByText('does not work inside WeChat')).toBeHidden();

    await owner.call('PUT /console/settings', { direct: DEFAULT_SETTINGS.direct });
    await page.reload();
    await expect(page.getByText('Payment does not work inside WeChat')).toBeVisible();
  });

  test('the link is paid in another browser, and both pages show the result', async ({ page, school, browser }) => {
    const family = await school.signUp();
    await logIn(page, family);
    await page.goto('/recharge');
    await expect(page.getByText('This way to pay does not work inside WeChat')).toBeVisible();
    await button(page, 'Pay').click();
    await expect(button(page, 'Copy Payment link')).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()!.width);
    await button(page, 'Pay through your advisor').click();
    await expect(page.getByText('Press and hold the code to add the advisor.')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Close').click();

    const other = await browser.newPage({ userAgent: 'Safari' });
    await other.goto(await page.getByText('/sandbox/').innerText());
    await button(other, 'Pay').click();
    await expect(heading(other, 'Log in to see the result')).toBeVisible();
    await expect(heading(page, 'Payment successful')).toBeVisible();

    // Her sign-up was less than a minute ago, too soon for another code.
    const { now } = await school.visitor.call('GET /school/info');
    await school.visitor.call('POST /demo/clock', { now: new Date(Date.parse(now) + 120_000).toISOString() });
    await other.getByRole('link', { name: 'Log in' }).click();
    await logInByEmail(other, family.email);
    await expect(heading(other, 'Payment successful')).toBeVisible();
    await other.close();
  });
});

test.describe('when credit has run out', () => {
  test.use({ ownSchool: true });

  test('the result offers to restart what stopped', async ({ page, school }) => {
    const family = await school.signUp({ lessons: 2 });
    const { enrollmentId } = await startCourse(family, 'First Sounds');
    await school.visitor.call('POST /demo/clock', { now: '2027-02-02T10:00:00+08:00' });
    await family.renew();
    const { id } = await family.buy(4);

    await logIn(page, family);
    await page.goto(`/recharged/${id}`);
    await expect(page.getByRole('listitem')).toContainText(/Lily · First Sounds\s*From .* Feb/);
    await button(page, 'Restart').click();
    await expect(heading(page, 'Suspended when your balance ran out')).toBeHidden();
    expect(await family.enrollment(enrollmentId)).toMatchObject({ status: 'STARTED' });
  });
});
