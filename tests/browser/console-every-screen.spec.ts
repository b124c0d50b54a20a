import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { Client } from '../support/client.ts';
import { expectAccessible } from './support/accessibility.ts';
import { DESKTOP, logInToConsole } from './support/console.ts';
import { expect, test } from './support/fixtures.ts';

const PATHS = readFileSync('src/web/console/screens.ts', 'utf8').match(/(?<=path: ')[^']+/g)!;
const TEACHER_PATHS = ['/teach', '/pupils', '/availability', '/my-pay', '/profile'];
/** Too pale to read on white, and to carry white text. */
const PALE_COLOR = '#ffd400';

const LOOKS = [
  { locale: 'en', colorScheme: 'dark', color: PALE_COLOR },
  { locale: 'zh-CN', colorScheme: 'light', color: null },
] as const;

test.use({ ownSchool: true });

for (const { locale, colorScheme, color } of LOOKS) {
  test.describe(`in ${locale}, ${colorScheme}`, () => {
    test.use({ colorScheme });

    async function inspect(page: Page, address: string) {
      await page.goto(`/console${address}`);
      await expect(page.locator(`html[lang=${locale}][data-theme=${colorScheme}] h1`)).toBeVisible();
      await expect(page.locator('[role=progressbar]:not([aria-valuenow])')).toHaveCount(0);
      expect(await page.locator('main').innerText()).not.toMatch(/\b(undefined|null|NaN)\b|\{\w+\}/);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()!.width);
      await expectAccessible(page);
    }

    test("a teacher's screens are accessible on a phone", async ({ page, school }) => {
      test.slow();
      await page.setViewportSize({ width: 320, height: 700 });
      const teacher = await logInToConsole(page, school.url, 'teacher');
      await teacher.call('PUT /console/me', { locale });
      for (const path of TEACHER_PATHS) await test.step(path, () => inspect(page, path));
    });

    test.describe('at a desk', () => {
      test.use(DESKTOP);

      test("an owner's screens are accessible", async ({ page, school }) => {
        test.setTimeout(600_000);
        const owner = await logInToConsole(page, school.url, 'owner');
        await owner.call('PUT /console/me', { locale });
        if (color) await owner.call('PUT /console/settings', { color });
        const ids = await idsBySection(owner, school.demoFamily.id);
        for (const path of [...PATHS, '/books/report'].filter((each) => !TEACHER_PATHS.includes(each)))
          await test.step(path, () => inspect(page, path.replace('$id', ids[path.split('/')[1]!]!)));
      });
    });
  });
}

test("the console follows the device's theme as it changes, in the school's colour", async ({ page, school }) => {
  const owner = await logInToConsole(page, school.url, 'owner');
  await owner.call('PUT /console/settings', { color: PALE_COLOR });
  const { ink, darkFill } = (await school.visitor.call('GET /school/info')).brand.shades!;
  await page.goto('/console/families');
  const add = page.getByRole('button', { name: 'Add a family' });
  await expect(page.locator('body')).toHaveCSS('background-color', rgb('#faf8f4'));
  await expect(add).toHaveCSS('background-color', rgb(ink));

  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(page.locator('body')).toHaveCSS('background-color', rgb('#15141f'));
  await expect(add).toHaveCSS('background-color', rgb(darkFill));
  await add.click();
  await expect(page.getByRole('dialog')).toHaveCSS('background-color', rgb('#211f30'));
  await expectAccessible(page);

  // In the school's yellow, a lesson would look like a trial.
  await page.goto('/console/timetable');
  await expect(page.getByText('Booked', { exact: true })).toHaveCSS('background-color', rgb('#2e2a55'));
});

const rgb = (hex: string) => `rgb(${[...Buffer.from(hex.slice(1), 'hex')].join(', ')})`;

/** A record of the demo for each path that takes an id, by the path's first part. */
async function idsBySection(owner: Client, familyId: string): Promise<Record<string, string>> {
  const hannah = (await owner.call('GET /console/teachers')).find(({ nickname }) => nickname === 'Hannah')!;
  return {
    meetings: (await owner.call('GET /console/today/meetings', { date: '2027-01-06' }))[0]!.id,
    pupils: (await owner.call('GET /console/teaching/pupils', { teacherId: hannah.id }))[0]!.id,
    teachers: hannah.id,
    pay: hannah.id,
    families: familyId,
    announcements: (await owner.call('POST /console/announcement/list', {})).objects[0]!.id,
    courses: (await owner.call('GET /console/courses'))[0]!.id,
    groups: (await owner.call('GET /console/groups'))[0]!.id,
  };
}
