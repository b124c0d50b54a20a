import type { Page } from '@playwright/test';
import { enrollWithTeacher, holdRequests } from './support/booking.ts';
import { expect, logIn, test } from './support/fixtures.ts';

const LIST = '**/api/teacher/detail/list';
const cards = (page: Page) => page.getByRole('list', { name: 'Teachers' }).getByRole('link');

test('teachers load as the list scrolls, a failed page is retried, and a refresh starts again', async ({
  page,
  school,
}) => {
  const family = await school.signUp();
  const { enrollmentId, teachers } = await enrollWithTeacher(family, 'Story Time');
  await logIn(page, family);
  await page.goto(`/arrange/${enrollmentId}`);
  await expect(cards(page)).toHaveCount(10);
  await expect(cards(page).first()).toContainText(/HannahGold.*American accent\$25\.00 a lesson/);
  await expect(cards(page).first().getByRole('img', { name: 'out of 5 stars' })).toBeVisible();

  await page.route(LIST, (route) => route.abort(), { times: 1 });
  await cards(page).last().scrollIntoViewIfNeeded();
  await page.getByRole('button', { name: '- Error occurs, Click here to retry -' }).click();
  await expect(cards(page)).toHaveCount(teachers.length);
  await expect(page.getByText('- End -')).toBeVisible();

  await page.evaluate(() => scrollTo(0, 0));
  await page.getByRole('button', { name: 'Refresh' }).click();
  await expect(cards(page)).toHaveCount(10);

  await cards(page).last().scrollIntoViewIfNeeded();
  await expect(cards(page)).toHaveCount(teachers.length);
  await page.evaluate(() => scrollTo(0, 0));
  await pullDown(page);
  await expect(cards(page)).toHaveCount(10);
});

test('filters live in the URL, Back restores them with the scroll, and a slow answer never wins', async ({
  page,
  school,
}) => {
  const family = await school.signUp();
  const { enrollmentId, teachers } = await enrollWithTeacher(family, 'Story Time');
  const names = cards(page).getByRole('heading');
  const namesWhere = (matches: (teacher: (typeof teachers)[number]) => boolean) =>
    teachers.filter(matches).map(({ nickname }) => nickname);
  await logIn(page, family);
  await page.goto(`/arrange/${enrollmentId}`);

  const release = await holdRequests(page, LIST, (body) => body.includes('"UK"'));
  const slowRequest = page.waitForRequest((request) => Boolean(request.postData()?.includes('"UK"')));
  await page.getByRole('combobox', { name: 'Country' }).selectOption('UK');
  const slow = await slowRequest;
  await page.getByRole('combobox', { name: 'Country' }).selectOption('Canada');
  const canadians = namesWhere(({ country }) => country === 'CANADA');
  await expect(names).toHaveText(canadians);
  release();
  await (await slow.response())!.finished();
  await expect(names).toHaveText(canadians);

  await page.getByRole('combobox', { name: 'Accent' }).selectOption('British');
  await page.getByRole('link', { name: 'Show all teachers' }).click();
  await page.getByRole('combobox', { name: 'Level' }).selectOption('Gold');
  await expect(names).toHaveText(namesWhere(({ level }) => level === 'GOLD'));
  await page.getByRole('combobox', { name: 'Level' }).selectOption('All');

  await page.getByRole('combobox', { name: 'Accent' }).selectOption('American');
  const americans = namesWhere(({ accent }) => accent === 'AMERICAN');
  await expect(names).toContainText(americans.slice(0, 8));
  await page.evaluate(() => {
    scrollTo(0, 200);
    return new Promise((resolve) => addEventListener('scroll', () => resolve(null)));
  });
  await cards(page).nth(4).click();
  await expect(page.getByRole('heading', { name: 'Choose time slots' })).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(`/arrange/${enrollmentId}?accent=AMERICAN`);
  await expect(page.getByRole('combobox', { name: 'Accent' })).toHaveValue('AMERICAN');
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
});

async function pullDown(page: Page) {
  const device = await page.context().newCDPSession(page);
  await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 200, y: 220 }] });
  for (const y of [260, 320, 400]) {
    await device.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: 200, y }] });
  }
  await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}
