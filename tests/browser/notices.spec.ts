import { finish } from '../support/booking.ts';
import { fetchFeed, readFeed } from '../support/calendar.ts';
import { expectAccessible } from './support/accessibility.ts';
import { DESKTOP, logInToConsole } from './support/console.ts';
import { expect, logIn, test, toast } from './support/fixtures.ts';

test('the badge leads to the inbox, which is read by seeing it, and its switches are kept', async ({
  page,
  school,
}) => {
  const family = await school.signUp({ lessons: 4 });
  await family.buy(2);
  await logIn(page, family);
  await page.goto('/schedule');
  const meTab = page.getByRole('navigation').getByRole('link', { name: 'Me', exact: true });
  await expect(meTab).toHaveAccessibleDescription('Notices: 2 unread');
  await meTab.click();
  await page.getByRole('link', { name: 'Notices: 2 unread' }).click();
  await expect(page.getByRole('img', { name: 'New' })).toHaveCount(2);
  await expect.poll(() => family.call('GET /notice/countUnread')).toEqual({ count: 0 });
  await expectAccessible(page);

  await page.getByRole('link', { name: /We received \$100\.00/ }).click();
  await expect(page).toHaveURL(/\/receipt\//);
  await page.goBack();
  await page.getByRole('link', { name: 'Notice settings' }).click();
  for (const name of ['Lesson reminders', 'Low balance']) await page.getByRole('switch', { name }).click();
  await expect
    .poll(async () => (await family.call('GET /notice/switches')).topics)
    .toMatchObject({ REMINDER: false, LOW_CREDIT: false, COMMENT: true });
  await expect(page.getByRole('switch', { checked: false })).toHaveCount(2);

  for (let step = 0; step < 2; step++) await page.getByRole('button', { name: 'Back' }).click();
  await expect(page.getByRole('link', { name: 'Notices', exact: true })).toBeVisible();
  await expect(meTab).toHaveAccessibleDescription('');
});

test.describe(() => {
  test.use({ ownSchool: true });

  test('a change of clocks is in the inbox two weeks ahead, and a comment opens on its tab', async ({
    page,
    school,
  }) => {
    const family = school.demoFamily;
    await family.buy(40);
    const lily = (await family.call('GET /student/findByParentId')).find(({ nickname }) => nickname === 'Lily')!;
    await school.visitor.call('POST /demo/clock', { now: '2027-03-04T10:00:00+08:00' });
    await family.renew();
    const [lesson] = await family.lessons({ status: 'BOOKED', studentId: lily.id });
    await finish(family, lesson);
    await logIn(page, family);
    await page.goto('/notices');
    await page.getByRole('link', { name: /From Wed 17 Mar, Lily.*Wed 18:00 your time, instead of Wed 19:00/ }).click();
    await expect(page).toHaveURL('/schedule?date=2027-03-17');
    await page.goBack();
    await page
      .getByRole('link', { name: /Teacher's comment/ })
      .first()
      .click();
    await expect(page).toHaveURL(`/arrangement/${lesson!.id}?tab=comment`);
  });
});

test('a parent copies her calendar link, and resetting it ends the old one', async ({ page, context, school }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await logIn(page, await school.signUp());
  await page.goto('/me');
  await page.getByRole('link', { name: 'Calendar' }).click();
  await page.getByRole('button', { name: /Copy/ }).click();
  const url = await page.evaluate(() => navigator.clipboard.readText());
  const subscribe = page.getByRole('link', { name: 'Add to my calendar' });
  await expect(subscribe).toHaveAttribute('href', url.replace('http:', 'webcal:'));
  expect((await fetchFeed(school.url, url)).status).toBe(200);

  await page.getByRole('button', { name: 'Reset the link' }).click();
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('button', { name: 'Reset the link' }).click();
  await expect(toast(page)).toContainText('You have a new link');
  await expect(page.getByText(url)).toBeHidden();
  expect((await fetchFeed(school.url, url)).status).toBe(404);
});

test.describe(() => {
  test.use(DESKTOP);

  test('a teacher sees her latest changes, and has a calendar link of her own', async ({ page, school }) => {
    await logInToConsole(page, school.url, 'teacher');
    await page.goto('/console/teach');
    await expect(page.getByRole('region', { name: 'Latest changes' })).toContainText('Booked: ');
    const link = page.getByLabel('Your private link');
    const url = await link.inputValue();
    expect((await readFeed(school.url, url)).map(({ summary }) => summary)).toContain('Lily · Story Time');

    await page.getByRole('button', { name: 'Reset the link' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Reset the link' }).click();
    await expect(link).not.toHaveValue(url);
    expect((await fetchFeed(school.url, url)).status).toBe(404);
  });
});
