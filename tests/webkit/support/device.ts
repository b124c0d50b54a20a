import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { startBrowser } from './browser.ts';
import { openDisplay } from './display.ts';
import { eventually, Locator } from './locator.ts';
import { startProxy } from './proxy.ts';

export const PHONE = { width: 390, height: 780 };
export const TABLET = { width: 1024, height: 700 };

export type Device = Awaited<ReturnType<typeof openDevice>>;

/** A browser with a display and storage of its own. What it starts goes on `closers`, to be closed last first. */
export async function openDevice(schoolUrl: string, size: typeof PHONE, closers: (() => unknown)[]) {
  const home = await mkdtemp(join(tmpdir(), 'chalkbird-webkit-'));
  closers.push(() => rm(home, { recursive: true, force: true }));
  const display = await openDisplay(home);
  closers.push(display.close);
  const proxy = await startProxy(schoolUrl);
  closers.push(proxy.close);
  const { driver, log, close } = await startBrowser({ home, display: display.name, proxy: proxy.address });
  closers.push(close);

  const measure = () => driver.executeScript<typeof PHONE>('return { width: innerWidth, height: innerHeight }');
  const toolbar = (await driver.manage().window().getRect()).height - (await measure()).height;
  await driver
    .manage()
    .window()
    .setRect({ width: size.width, height: size.height + toolbar });
  await eventually(async () => expect(await measure()).toEqual(size));

  const page = new Locator(driver);
  const open = (path: string) => driver.get(schoolUrl + path);
  async function store(values: Record<string, string>) {
    await open('/api/health');
    await driver.executeScript('Object.assign(localStorage, arguments[0])', values);
  }
  // The browser's own language depends on the locales that the machine has.
  await store({ locale: 'en' });

  return Object.assign(page, {
    body: page.css('body'),
    /** The uppermost. */
    sheet: page.role('dialog').nth(-1),
    open,
    async capture() {
      await driver.executeScript('return webkitTests.nextFrame().then(webkitTests.nextFrame)').catch(() => undefined);
      return display.capture(size.width, size.height + toolbar);
    },
    log,
    /** Leaves the browser on a blank page: open a screen next. */
    store,
    /** Answers the page's file picker, which a driver cannot open. */
    async choosePhoto(bytes: Buffer) {
      const path = join(await mkdtemp(join(home, 'album-')), 'IMG_0001.JPG');
      await writeFile(path, bytes);
      await page.css('input[type=file]').type(path);
    },
    /** Everything that has gone wrong since the last call. */
    async takeTroubles() {
      const errors = await driver.executeScript<string>(
        'const errors = sessionStorage.pageErrors ?? "[]"; delete sessionStorage.pageErrors; return errors',
      );
      return [...(JSON.parse(errors) as string[]), ...proxy.troubles.splice(0)];
    },
  });
}
