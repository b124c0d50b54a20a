import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { expect, logIn, test } from './support/fixtures.ts';

const BUDGET_BYTES = 135_000;

test('the first load of home is at most 135 kB of gzipped JavaScript, and is served compressed', async ({ page }) => {
  const scripts: Promise<{ size: number; encoding?: string }>[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() !== 'script') return;
    scripts.push(
      response
        .body()
        .then((body) => ({ size: gzipSync(body).length, encoding: response.headers()['content-encoding'] })),
    );
  });
  await page.goto('/home', { waitUntil: 'networkidle' });
  await expect(page.getByRole('button', { name: 'Demo' })).toBeVisible();

  const loaded = await Promise.all(scripts);
  const total = loaded.reduce((sum, { size }) => sum + size, 0);
  console.log(`Home loads ${(total / 1000).toFixed(1)} kB of gzipped JavaScript.`);
  expect(total).toBeLessThanOrEqual(BUDGET_BYTES);
  expect(loaded.filter(({ size }) => size > 1000).map(({ encoding }) => encoding)).toEqual(
    expect.arrayContaining(['br']),
  );
  const { headers } = await fetch(page.url(), { headers: { 'Accept-Encoding': 'gzip' } });
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-encoding': 'gzip',
    'content-type': 'text/html; charset=utf-8',
    'cache-control': 'no-cache',
  });
});

test("home's banner shows before the bundle, in her language, just where the app then draws it", async ({
  page,
  school,
}) => {
  await logIn(page, await school.signUp({ locale: 'zh-TW' }));
  const release = await hold(page, '/assets/app-*.js');
  await page.goto('/', { waitUntil: 'commit' });
  const headline = page.getByRole('heading', { name: '每週都有一堂課，讓孩子滿心期待' });
  await expect(headline).toBeVisible();
  await page.waitForFunction(() => [...document.images].every((image) => image.naturalWidth > 0));
  const places = () =>
    page
      .locator('header, header :is(img, h1, p)')
      .evaluateAll((elements) => elements.map((element) => element.getBoundingClientRect().toJSON()));
  await expect(page.locator('header')).toHaveCSS('background-color', 'rgb(255, 239, 204)');
  await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())));
  const before = await places();

  release();
  await expect(page.getByRole('link', { name: '開始學習' })).toBeVisible();
  await expect(headline).toHaveCount(1);
  await expect.poll(places).toEqual(before);
});

test("the schedule's code and data come beside the bundle, which then needs nothing more", async ({ page, school }) => {
  await logIn(page, school.demoFamily);
  const asked: string[] = [];
  page.on('request', (request) => {
    if (['script', 'stylesheet', 'fetch'].includes(request.resourceType())) asked.push(new URL(request.url()).pathname);
  });
  const release = await hold(page, '/assets/app-*.js');
  await Promise.all([page.waitForResponse('/api/notice/countUnread'), page.goto('/schedule', { waitUntil: 'commit' })]);
  await expect.poll(() => asked.filter((path) => path.startsWith('/assets/'))).toHaveLength(3);
  await expect.poll(() => asked.filter((path) => path.startsWith('/api/'))).toHaveLength(6);
  asked.length = 0;

  await hold(page, '/api/arrangement/findWeek*');
  release();
  await expect(page.getByRole('button', { name: 'Join class' }).first()).toBeVisible();
  await expect(page.getByText('Shanghai time')).toBeVisible();
  // On a slow machine the screen may be drawn before its week is filed under its Monday, and ask for that.
  expect(asked.filter((path) => path !== '/api/arrangement/findWeek')).toEqual([]);
});

async function hold(page: Page, url: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.continue()));
  return release;
}
