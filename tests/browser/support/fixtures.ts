import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import { Client } from '../../support/client.ts';
import { Family, type SignUp } from '../../support/family.ts';
import { startServer } from '../../support/server-process.ts';
import { copyDemo } from './seed-demo.ts';

type School = Awaited<ReturnType<typeof openSchool>>;

/**
 * `school` is a real demo server that a worker's tests share: sign up a new family, and only read the demo family.
 * A test that moves the clock or changes the demo family says `test.use({ ownSchool: true })`. So should one that
 * finishes a lesson early, since its teacher stays busy on that date.
 */
export const test = base.extend<
  { ownSchool: boolean; school: School; noPageErrors: undefined },
  { sharedSchool: School }
>({
  ownSchool: [false, { option: true }],
  sharedSchool: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const school = await openSchool();
      await use(school);
      await school.stop();
    },
    { scope: 'worker' },
  ],
  async school({ ownSchool, sharedSchool }, use) {
    const school = ownSchool ? await openSchool() : sharedSchool;
    await use(school);
    if (ownSchool) await school.stop();
  },
  baseURL: ({ school }, use) => use(school.url),
  noPageErrors: [
    async ({ page }, use) => {
      const errors: Error[] = [];
      page.on('pageerror', (error) => errors.push(error));
      await use(undefined);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };

/** Leaves the browser as a login would, on a blank page: open a screen next. */
export async function logIn(page: Page, family: Family, stored: Record<string, string> = {}) {
  const { parent, accessToken, refreshToken } = family.session;
  await page.goto(new URL('/api/health', family.url).href);
  await page.evaluate((values) => Object.entries(values).forEach(([key, value]) => localStorage.setItem(key, value)), {
    accessToken,
    refreshToken,
    parent: JSON.stringify(parent),
    ...stored,
  });
}

export function toast(page: Page) {
  return page.getByRole('status');
}

async function openSchool() {
  const { url, stop } = await startServer('demo', await copyDemo());
  const demoSession = JSON.parse(await readFile(join(process.env.BROWSER_TEST_ROOT!, 'demo-session.json'), 'utf8'));
  return {
    url,
    stop,
    visitor: new Client(url),
    demoFamily: new Family(url, 'parent@example.com', demoSession),
    signUp: (options?: SignUp) => Family.signUp(url, options),
  };
}
