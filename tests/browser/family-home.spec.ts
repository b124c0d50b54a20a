import type { Page } from '@playwright/test';
import { finish } from '../support/booking.ts';
import { findCourse, startCourse } from '../support/demo-courses.ts';
import { expect, logIn, test } from './support/fixtures.ts';

const HEADLINE = 'The lesson your child looks forward to';

/** Gives whether the text has been in the page at any moment since it loaded. */
async function watchFor(page: Page, text: string) {
  await page.addInitScript((watched) => {
    new MutationObserver(() => {
      if (document.querySelector('body')?.textContent.includes(watched)) document.documentElement.dataset.seen = '';
    }).observe(document, { childList: true, subtree: true });
  }, text);
  return () => page.evaluate(() => 'seen' in document.documentElement.dataset);
}

test.describe(() => {
  test.use({ ownSchool: true });

  test("home has the next lesson, a report until it is read, progress, the reach, and the school's sections", async ({
    page,
    school,
  }) => {
    const family = await school.signUp({ lessons: 3 });
    const { lessons, course, teacher } = await startCourse(family, 'Story Time');
    await finish(family, lessons[0]);
    await family.renew();
    await logIn(page, family);
    await page.goto('/home');

    const next = page.getByRole('article');
    await expect(next).toContainText(new RegExp(`Next lesson.*Lily · Story Time.*with ${teacher.nickname}`));
    await next.getByRole('button', { name: 'Join class' }).click();
    await expect(page.getByRole('dialog', { name: 'Join class' })).toBeVisible();
    await page.goBack();
    await next.getByRole('button', { name: 'Preview' }).click();
    await expect(page.getByRole('dialog').getByText('1 / 4')).toBeVisible();
    await page.goBack();
    await expect(page.getByRole('link', { name: `Lily · Story Time 1 of ${course.lessonCount} done` })).toBeVisible();
    await expect(page.getByRole('main')).toContainText(/2 lessons leftCovers your timetable until \d+ Jan 2027/);

    const report = page.getByRole('link', { name: /New report for Lily/ });
    await report.click();
    await expect(page).toHaveURL(`/arrangement/${lessons[0]!.id}?tab=comment`);
    await page.getByRole('button', { name: 'Back' }).click();
    await expect(next).toBeVisible();
    await expect(report).toBeHidden();

    await page.getByRole('link', { name: 'About the school' }).click();
    await expect(page.getByRole('region')).toHaveCount(5);
  });

  test("a trial is said to be free, and home then leads to the teacher's recommendation", async ({ page, school }) => {
    const family = await school.signUp();
    const { lessons, teacher } = await startCourse(family, 'Hello English');
    await logIn(page, family);
    await page.goto('/home');
    await expect(page.getByRole('main')).toContainText('0 lessons leftYour trial lesson is free');

    await finish(family, lessons[0]);
    await page.reload();
    await expect(page.getByRole('main')).toContainText(`${teacher.nickname} recommends for Lily`);
    await expect(page.getByRole('link', { name: 'Choose a course' })).toHaveCount(0);
    await page.getByRole('button', { name: `Begin with ${teacher.nickname}` }).click();
    await expect(page).toHaveURL(new RegExp(`/teacher/${teacher.id}/`));
  });
});

test("the demo family's homework is on home, and leads to where it is handed in", async ({ page, school }) => {
  const homework = await school.demoFamily.call('GET /homework/findCurrent');
  await logIn(page, school.demoFamily);
  await page.goto('/home');
  const links = page.getByRole('region', { name: 'Homework' }).getByRole('link');
  await expect(links).toContainText(homework.map(({ text }) => text));
  await expect(links.first()).toHaveAttribute('href', `/arrangement/${homework[0]!.arrangementId}?tab=comment`);
});

test("a cold load never shows her the school's home, even from a session of an earlier release", async ({
  page,
  school,
}) => {
  const sawHeadline = await watchFor(page, HEADLINE);
  const asked: string[] = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  for (const enrolled of [true, undefined]) {
    await logIn(page, school.demoFamily, { parent: JSON.stringify({ ...school.demoFamily.session.parent, enrolled }) });
    asked.length = 0;
    await page.goto('/');
    await expect(page.getByRole('button', { name: 'Join class' }).first()).toBeVisible();
    expect(await sawHeadline()).toBe(false);
    expect(asked.filter((path) => path.endsWith('/home'))).toEqual(['/api/parent/home']);
  }

  await logIn(page, await school.signUp());
  await page.goto('/');
  await expect(page.getByRole('link', { name: 'Start learning' })).toBeVisible();
  expect(await sawHeadline()).toBe(true);
});

test("home is hers as soon as she enrolls, and the school's as soon as she logs out", async ({ page, school }) => {
  const family = await school.signUp();
  const sawHeadline = await watchFor(page, HEADLINE);
  await logIn(page, family);
  await page.goto('/courses');
  await page.getByRole('link', { name: 'Story Time' }).click();
  await page.getByRole('button', { name: 'Enroll' }).click();
  await page.getByRole('button', { name: 'Lily Not enrolled' }).click();
  await expect(page.getByRole('heading', { name: 'Lily is enrolled' })).toBeVisible();
  await page.evaluate(() => history.pushState({}, '', '/home'));
  await expect(page.getByRole('link', { name: "Go to Lily's Story Time" })).toBeVisible();
  expect(await sawHeadline()).toBe(false);

  await page.goto('/settings');
  const asked: string[] = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  await page.getByRole('button', { name: 'Log out' }).click();
  await expect(page.getByRole('link', { name: 'Sign up and get $25' })).toBeVisible();
  expect(asked).not.toContain('/api/parent/home');
});

test('a family that was enrolled elsewhere gets its home once the server says so', async ({ page, school }) => {
  const family = await school.signUp();
  await logIn(page, family);
  await family.enroll((await findCourse(family, 'Story Time')).id);
  await page.goto('/home');
  await expect(page.getByRole('heading', { name: 'No lesson is booked' })).toBeVisible();
  await expect(page.getByText(HEADLINE)).toHaveCount(0);
});
