import type { Page, Route } from '@playwright/test';
import { expect, logIn, test, toast } from './support/fixtures.ts';
import { keptPaths } from './support/offline.ts';
import { heading } from './support/roles.ts';

const TERMS_CHUNK = '/assets/terms-screen-*.js';
const gone = (route: Route) => route.fulfill({ status: 404 });

function countPageLoads(page: Page) {
  const paths: string[] = [];
  page.on('request', (request) => request.isNavigationRequest() && paths.push(new URL(request.url()).pathname));
  return paths;
}

test('offline, the app says so, stays open, and goes on once it is online', async ({ page, context }) => {
  await page.goto('/home');
  const terms = page.getByRole('link', { name: 'Terms' });
  await terms.waitFor();
  await context.setOffline(true);
  await terms.click();
  await expect(heading(page, 'This did not load')).toBeVisible();
  await expect(page.getByText('You are offline')).toBeInViewport();

  await context.setOffline(false);
  await expect(heading(page, 'Refunds')).toBeVisible();
  await expect(heading(page, 'Terms')).toBeVisible();
  await expect(page.getByText('You are offline')).toBeHidden();
});

test('after a deploy, one reload opens the screen that was asked for', async ({ page }) => {
  const loads = countPageLoads(page);
  await page.route(TERMS_CHUNK, (route) => (loads.length === 1 ? gone(route) : route.continue()));
  await page.goto('/home');
  const terms = page.getByRole('link', { name: 'Terms' });
  await Promise.all([page.waitForResponse(TERMS_CHUNK), terms.hover()]);
  await terms.click();
  await expect(heading(page, 'Terms')).toBeVisible();
  expect(loads).toEqual(['/home', '/terms']);
});

test('a chunk that stays missing causes no reload loop', async ({ page }) => {
  const loads = countPageLoads(page);
  await page.route(TERMS_CHUNK, gone);
  await page.goto('/home');
  await page.getByRole('link', { name: 'Terms' }).click();
  await expect(heading(page, 'This did not load')).toBeVisible();
  expect(loads).toEqual(['/home', '/terms']);

  await page.unroute(TERMS_CHUNK);
  await page.getByRole('button', { name: 'Reload' }).click();
  await expect(heading(page, 'Terms')).toBeVisible();
});

test('a network error and an HTTP 502 show as toasts, and can be retried', async ({ page, school }) => {
  await logIn(page, await school.signUp());
  await page.route('/api/acquiredCoupon/list', (route) => route.abort(), { times: 1 });
  await page.goto('/coupons');
  await expect(toast(page)).toHaveText('Cannot reach the school. Check your connection and try again.');
  await page.getByRole('button', { name: '- Error occurs, Click here to retry -' }).click();
  await page.getByRole('link', { name: 'Add funds with a coupon' }).click();

  await page.route('/api/recharge/checkout/user', (route) => route.fulfill({ status: 502, body: 'Bad Gateway' }), {
    times: 1,
  });
  const pay = page.getByRole('button', { name: 'Pay', exact: true });
  await pay.click();
  await expect(toast(page)).toHaveText("The school's server had a problem (502). Please try again.");
  await expect(page.getByRole('alert')).toBeHidden();
  await pay.click();
  await expect(page).toHaveURL(/\/sandbox\//);
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the app opens offline after one visit, and keeps no answer of the API', async ({ page, context }) => {
    await page.goto('/home');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.getByRole('link', { name: 'Feedback' }).click();
    await expect(heading(page, 'Feedback')).toBeVisible();

    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
    await context.setOffline(true);
    await page.reload();
    await expect(heading(page, 'Feedback')).toBeVisible();
    await page.goto('/home');
    await expect(heading(page, 'The lesson your child looks forward to')).toBeVisible();
    await expect(page.locator('img').first()).not.toHaveJSProperty('naturalWidth', 0);
    expect((await keptPaths(page)).filter((path) => !path.startsWith('/assets/'))).toEqual(['/home']);
  });

  test('Chromium finds the app installable', async ({ page, context }) => {
    await page.goto('/home');
    const devtools = await context.newCDPSession(page);
    const { errors, data } = await devtools.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    expect(JSON.parse(data!)).toMatchObject({ name: 'Chalkbird', start_url: '/home', display: 'standalone' });
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    // A test's browser context counts as a private window.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  });
});
