import { newEmail } from '../support/family.ts';
import { expect, logIn, test, toast } from './support/fixtures.ts';
import { expectAccessible } from './support/accessibility.ts';
import { describeChild } from './support/child-form.ts';
import { logInByEmail } from './support/login-form.ts';

test('home pitches the school in five sections, keeps a promote code, and leads to sign-up', async ({ page }) => {
  await page.goto('/home/FRIEND42');
  await expect(page.getByRole('region').getByRole('heading')).toHaveText([
    'Selected Western teachers',
    'One-to-one live classes',
    'Classic curricula',
    'Flexible monthly payment',
    'Three steps to the first lesson',
  ]);
  await expect(page.getByRole('region', { name: 'Selected Western teachers' }).getByRole('listitem')).toHaveText([
    "Bachelor's degree or above",
    '3 or more years of experience',
    'TESOL or TEFL certified',
  ]);

  await page.getByRole('link', { name: 'Sign up and get $25' }).click();
  await expect(page).toHaveURL('/auth');
  await page.getByRole('button', { name: 'Back' }).click();
  await expect(page).toHaveURL('/home');
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ promoteCode: 'FRIEND42' });
});

test('a visitor reads about a featured teacher and course, and signing up leads on to that course', async ({
  page,
}) => {
  await page.goto('/home');
  await page.getByRole('link', { name: /^Hannah/ }).click();
  await expect(page.getByRole('heading', { name: 'Hannah' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Sign up to book this teacher' })).toBeVisible();
  await page.getByRole('button', { name: 'Back' }).click();

  await page.getByRole('region', { name: 'Classic curricula' }).getByRole('link').first().click();
  await expect(page.getByRole('listitem').first()).toBeVisible();
  await expect(page).toHaveURL(/featuredCourse/);
  await page.getByRole('region', { name: 'A look inside' }).getByRole('button').first().click();
  await expect(page.getByRole('dialog').locator('img').first()).toBeVisible();
  await page.getByRole('button', { name: 'Close' }).click();
  const id = page.url().split('/').at(-1)!;
  await page.getByRole('link', { name: 'Sign up to enroll' }).click();
  await logInByEmail(page, newEmail());
  await page.getByLabel('Your nickname').fill('Wei');
  await page.getByLabel('Your name').fill('Li Wei');
  await page.getByRole('button', { name: 'Next' }).click();
  await describeChild(page, 'Amy');
  await page.getByRole('button', { name: 'Finish' }).click();
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect(page).toHaveURL(`/course/${id}`);
});

test("home's sections arrive though she logs out while they load", async ({ page, school }) => {
  await logIn(page, await school.signUp());
  await page.goto('/settings');
  const loggedOut = page.waitForRequest('**/api/parent/auth/logout');
  await page.route('**/api/school/home', (route) => loggedOut.then(() => route.continue()));
  await page.getByRole('button', { name: 'Log out' }).click();
  await expect(page.getByRole('link', { name: 'Sign up and get $25' })).toBeVisible();
  await expect(page.getByRole('region')).toHaveCount(5);
});

test("nothing on home moves when the school's info arrives", async ({ page }) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/api/school/info*', (route) => held.then(() => route.continue()));
  await page.goto('/');
  await expect(page).toHaveURL('/home');
  await expect(page.getByRole('main').getByRole('link', { name: 'Sign up', exact: true })).toBeVisible();
  await expect(page.getByRole('region')).toHaveCount(5);
  await page.evaluate(() => document.fonts.ready);
  const places = () =>
    page
      .getByRole('main')
      .locator('h1, h2, a')
      .evaluateAll((elements) => elements.map((element) => element.getBoundingClientRect().toJSON()));
  const before = await places();

  release();
  await expect(page.getByRole('link', { name: 'Sign up and get $25' })).toBeVisible();
  expect(await places()).toEqual(before);
});

test('a visitor switches language without a reload, and it is remembered', async ({ page }) => {
  await page.goto('/home');
  await page.getByRole('button', { name: 'Language' }).click();
  await expect(page.getByRole('dialog').getByRole('button', { pressed: true })).toHaveText('English');
  await expectAccessible(page);
  const loadedAt = await page.evaluate(() => performance.timeOrigin);

  await page.getByRole('button', { name: '繁體中文' }).click();
  await expect(page.getByRole('heading', { name: '嚴選歐美外師' })).toBeVisible();
  await expect(toast(page)).toHaveText('語言已設定');
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-TW');
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(loadedAt);

  await page.reload();
  await expect(page.getByRole('link', { name: '註冊即領 $25 獎學金' })).toBeVisible();
});

test('the tab bar and the footer show only where they belong', async ({ page, school }) => {
  const tabBar = page.getByRole('navigation', { name: 'Main' });
  const footer = page.getByRole('navigation', { name: 'About' });
  async function expectFrame(path: string, frame: { tab?: string; footer?: true }) {
    await page.goto(path);
    await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
    await expect(tabBar.getByRole('link')).toHaveText(frame.tab ? ['Home', 'Courses', 'Schedule', 'Me'] : []);
    await expect(tabBar.locator('[aria-current=page]')).toHaveText(frame.tab ? [frame.tab] : []);
    await expect(footer.getByRole('link')).toHaveText(frame.footer ? ['Terms', 'Privacy', 'Feedback', 'Support'] : []);
  }

  await expectFrame('/auth', { footer: true });
  await logIn(page, school.demoFamily);
  await expectFrame('/courses', { tab: 'Courses' });
  await expectFrame('/schedule', { tab: 'Schedule' });
  await expectFrame('/me', { tab: 'Me', footer: true });
  await expectFrame('/enrollments', { tab: 'Me' });
  await expectFrame('/settings', {});
  await expectFrame('/home', { tab: 'Home', footer: true });

  await logIn(page, await school.signUp());
  await expectFrame('/home', { tab: 'Home', footer: true });
  await page.getByRole('link', { name: 'Start learning' }).click();
  await expect(page).toHaveURL('/welcome');
});

test("a friend's code is stored before the app offers any way to leave it", async ({ page }) => {
  await page.addInitScript(() => {
    new MutationObserver((_changes, observer) => {
      if (!document.querySelector('#app a[href^="/auth"]')) return;
      document.documentElement.dataset.codeAtFirstLink = localStorage.getItem('promoteCode') ?? 'none';
      observer.disconnect();
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto('/home/FRIEND42');
  await expect(page.locator('html')).toHaveAttribute('data-code-at-first-link', 'FRIEND42');
});
