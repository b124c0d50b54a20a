import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { fileForm, photo } from '../support/photos.ts';
import { expectAccessible } from './support/accessibility.ts';
import { DESKTOP, logInToConsole } from './support/console.ts';
import { expect, logIn, test } from './support/fixtures.ts';

test.use({ ownSchool: true });

const SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 10"><circle cx="5" cy="5" r="5"/><path d="M12 2h18v6H12z"/></svg>';
const logos = (page: Page) => page.locator('img[src*="/api/logos/"]');

test.describe(() => {
  test.use(DESKTOP);

  test('the owner previews her name, logo and colour, saves them, and parents see them', async ({ page, school }) => {
    await logInToConsole(page, school.url, 'owner');
    await page.goto('/console/settings');
    const form = page.getByRole('region', { name: 'School', exact: true });
    const preview = page.getByRole('figure', { name: 'Light theme' });
    await form.getByLabel('Name (English)').fill('Owl Academy');
    await form
      .locator('input[type=file]')
      .setInputFiles({ name: 'a.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(SVG) });
    await form.getByLabel('Colour').fill('ffd400');
    await form.getByLabel('Company name').fill('Owl Education Ltd');
    await form.getByLabel('ICP filing number').fill('12345678');
    await expect(preview).toContainText('Owl Academy');
    await expect(preview.locator(logos(page))).toHaveCount(2);
    await expect(form).toContainText('buttons and links use the darker');
    const fill = await preview.getByText('Sign up').evaluate((button) => getComputedStyle(button).backgroundColor);
    await expect(page).toHaveTitle('Settings · Chalkbird');

    const save = form.getByRole('button', { name: 'Save' });
    await save.click();
    await expect(form.getByRole('alert')).toContainText('Enter the ICP filing number as it was issued');
    await form.getByLabel('ICP filing number').fill('京 icp 备 12345678 号');
    await save.click();
    await expect(page).toHaveTitle('Settings · Owl Academy');
    await expect(page.getByRole('banner').locator(logos(page))).toBeVisible();
    await expect(save).toBeDisabled();
    await expectAccessible(page);

    await page.goto('/auth');
    await expect(page.getByRole('button', { name: 'Log in', exact: true })).toHaveCSS('background-color', fill);
    await expect(logos(page)).not.toHaveJSProperty('naturalWidth', 0);
    const footer = page.getByRole('navigation', { name: 'About' });
    await expect(footer).toContainText('Owl Education Ltd');
    await expect(footer.getByRole('link', { name: '京ICP备12345678号' })).toHaveAttribute(
      'href',
      'https://beian.miit.gov.cn/',
    );

    await logIn(page, school.demoFamily);
    await page.goto('/recharges');
    const receipt = await page
      .getByRole('link', { name: /Receipt/ })
      .first()
      .getAttribute('href');
    for (const theme of ['light', 'dark']) {
      await logIn(page, school.demoFamily, { theme });
      for (const path of ['/home', '/settings', receipt!]) {
        await page.goto(path, { waitUntil: 'networkidle' });
        await expect(page.getByRole('main')).toContainText('Owl Academy');
        await expect(page.locator('body')).not.toContainText('Chalkbird');
        await expectAccessible(page);
      }
      await expect(logos(page)).toBeVisible();
    }
  });
});

test("the first paint has the school's face, in the language that she chose", async ({ page, school }) => {
  const owner = await logInToConsole(page, school.url, 'owner');
  const logo = (await owner.send('POST /console/logo', fileForm(await photo().png().toBuffer()))).data.url;
  await owner.call('PUT /console/settings', { name: { en: 'Owl', 'zh-TW': '貓頭鷹' }, logo, color: '#000000' });
  await logIn(page, await school.signUp({ locale: 'zh-TW' }));
  // The bundle is never answered.
  await page.route('/assets/app-*.js', () => {});
  await page.goto('/', { waitUntil: 'commit' });

  await expect(page).toHaveTitle('貓頭鷹');
  await expect(page.locator('header strong')).toHaveText('貓頭鷹');
  await expect(logos(page)).not.toHaveJSProperty('naturalWidth', 0);
  await expect(page.locator('header')).toHaveCSS('background-color', /^rgb\((\d+), \1, \1\)$/);
});

test('on a narrow phone, a name with no room beside a wide logo takes the line below', async ({ page, school }) => {
  const owner = await logInToConsole(page, school.url, 'owner');
  const wide = await sharp(Buffer.from(SVG), { density: 720 }).png().toBuffer();
  const logo = (await owner.send('POST /console/logo', fileForm(wide))).data.url;
  await owner.call('PUT /console/settings', { name: { en: 'Little Owl Academy' }, logo });
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto('/home');

  const menu = (await page.getByRole('button', { name: 'Language' }).boundingBox())!;
  const mark = (await logos(page).boundingBox())!;
  const name = (await page.locator('header strong').boundingBox())!;
  expect(mark.x + mark.width).toBeLessThan(menu.x);
  expect(name).toMatchObject({ x: mark.x, y: menu.y + menu.height, height: menu.height });
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('an app that was open when the name changed opens offline under the new one', async ({
    page,
    context,
    school,
  }) => {
    const owner = await logInToConsole(page, school.url, 'owner');
    await page.clock.install();
    await page.goto('/home');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.getByRole('link', { name: 'Feedback' }).click();
    await expect(page).toHaveTitle('Feedback · Chalkbird');

    await owner.call('PUT /console/settings', { name: { en: 'Owl' } });
    await page.clock.fastForward(60_000);
    await expect(page).toHaveTitle('Feedback · Owl');
    await expect
      .poll(() => page.evaluate(async () => (await caches.match('/home', { ignoreVary: true }))?.text()))
      .toContain('<title>Owl');

    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
    await context.setOffline(true);
    await page.reload();
    await expect(page).toHaveTitle('Feedback · Owl');
  });
});
