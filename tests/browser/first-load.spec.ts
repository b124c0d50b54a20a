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

test("the schedule's code comes beside the bundle, and its week beside the school's date", async ({ page, school }) => {
  await logIn(page, school.demoFamily);
  const releaseBundle = await hold(page, '/assets/app-*.js');
  const releaseSchool = await hold(page, '/api/school/info*');
  await Promise.all([page.waitForResponse('/assets/schedule-*.js'), page.goto('/schedule', { waitUntil: 'commit' })]);
  await expect(page.getByRole('heading')).toHaveCount(0);

  await Promise.all([page.waitForResponse('/api/arrangement/findWeek'), releaseBundle()]);
  await hold(page, '/api/arrangement/findWeek*');
  releaseSchool();
  await expect(page.getByRole('button', { name: 'Join' }).first()).toBeVisible();
  await expect(page.getByRole('button', { name: 'Demo' })).toBeVisible();
  const scripts = await page.evaluate(() =>
    performance.getEntriesByType('resource').flatMap(({ name }) => /([\w-]+)-[\w-]{8}\.js$/.exec(name)?.[1] ?? []),
  );
  expect(scripts.sort()).toEqual(['app', 'demo-panel', 'schedule']);
});

async function hold(page: Page, url: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.continue()));
  return release;
}
