import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { expect, logIn, test } from './support/fixtures.ts';
import { weighScripts } from './support/script-weight.ts';

const BUDGET_BYTES = 130_000;

test('the first load of home is at most 130 kB of gzipped JavaScript, and is served compressed', async ({ page }) => {
  const bundle = page.waitForResponse('/assets/app-*.js');
  const total = await weighScripts(page, '/home', page.getByRole('button', { name: 'Demo' }));
  console.log(`Home loads ${(total / 1000).toFixed(1)} kB of gzipped JavaScript.`);
  expect(total).toBeGreaterThan(gzipSync(await (await bundle).body()).length);
  expect(total).toBeLessThanOrEqual(BUDGET_BYTES);
  expect((await bundle).headers()['content-encoding']).toBe('br');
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
  await expect(page.getByRole('link')).toHaveCount(0);

  release();
  await expect(page.getByRole('link', { name: '開始學習' })).toBeVisible();
  await expect(headline).toHaveCount(1);
  await expect.poll(places).toEqual(before);
});

for (const path of ['/home/FRIEND42', '/?promoteCode=FRIEND42']) {
  test(`on ${path}, Sign up works before the bundle and keeps the friend's code`, async ({ page }) => {
    const release = await hold(page, '/assets/app-*.js');
    await page.goto(path, { waitUntil: 'commit' });
    await page.getByRole('link', { name: 'Sign up' }).click();
    await page.waitForURL('/auth?promoteCode=FRIEND42', { waitUntil: 'commit' });
    release();
    await expect(page.getByRole('tab', { name: 'Auth with Email' })).toBeVisible();
    expect(await page.evaluate(() => localStorage.getItem('promoteCode'))).toBe('FRIEND42');
  });
}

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

for (const path of ['/home', '/schedule']) {
  test(`${path} shows her next lesson before the bundle, and the app then takes its place`, async ({
    page,
    school,
  }) => {
    const [next] = (await school.demoFamily.call('GET /parent/home', {})).nextLessons;
    await logIn(page, school.demoFamily);
    const release = await hold(page, '/assets/app-*.js');
    await page.goto(path, { waitUntil: 'commit' });
    await expect(page.locator('#first-paint p')).toHaveText([
      'Next lesson',
      `Wed 6 Jan, ${next!.startDateTime.slice(11, 16)}`,
      `${next!.studentNickname} · ${next!.courseName}`,
      'Loading…',
    ]);

    release();
    await expect(page.getByRole('button', { name: 'Join class' }).first()).toBeVisible();
    await expect(page.locator('#first-paint')).toHaveCount(0);
  });
}

for (const path of ['/schedule', '/me']) {
  test(`${path} says so if the bundle does not arrive, and Reload then opens it`, async ({ page, school }) => {
    await logIn(page, school.demoFamily);
    await page.route('/assets/app-*.js', (route) => route.abort());
    await page.goto(path);
    await expect(page.getByRole('heading', { name: 'This did not load' })).toBeVisible();

    await page.unrouteAll();
    await page.getByRole('button', { name: 'Reload' }).click();
    await expect(page.getByRole('navigation').getByRole('link', { name: 'Schedule' })).toBeVisible();
    await expect(page).toHaveURL(path);
  });
}

async function hold(page: Page, url: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.continue()));
  return release;
}
