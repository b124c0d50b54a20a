import { readFile } from 'node:fs/promises';
import { startCourse } from '../support/demo-courses.ts';
import { askRefund } from '../support/refunds.ts';
import { expectAccessible } from './support/accessibility.ts';
import { logInToConsole } from './support/console.ts';
import { expect, logIn, test, toast } from './support/fixtures.ts';
import { touch } from './support/hands.ts';

test('a parent asks, is declined, asks again and is paid, and her receipt says so', async ({ page, school }) => {
  const { press } = touch();
  const family = await school.signUp({ lessons: 4 });
  await family.call('PUT /parent/updateInfo', { nickname: 'Mei', name: 'Mei Refundsdottir' });
  await startCourse(family, 'Story Time');
  await logInToConsole(page, school.url, 'owner');
  await logIn(page, family);
  await page.goto('/me');
  await expect(page.getByText(/Covers your timetable until \d+ \w+ 2027/)).toBeVisible();

  await press(page.getByRole('link', { name: 'Refunds' }));
  await expect(page.getByRole('listitem').first()).toContainText(/4 of 4 lessons.*Bought 6 Jan 2027 for \$100\.00/);
  await expect(page.getByRole('listitem').filter({ hasText: 'Lily' })).toHaveCount((await family.bookedTimes()).length);
  await press(page.getByRole('button', { name: 'Ask for a refund' }));
  await expect(page.getByRole('dialog', { name: 'Ask for $100.00 back?' })).toContainText('Comes off Lily');
  await expect(page.getByText('These lessons are frozen until')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await press(page.getByRole('button', { name: 'Send the request' }));
  await expect(page.getByText('With the school')).toBeVisible();
  await page.goto('/me');
  await expect(page.getByText('4 frozen for a refund or dispute')).toBeVisible();

  const card = page.getByRole('region', { name: 'Mei Refundsdottir: $100.00' });
  await page.goto('/console/today');
  await page
    .getByRole('listitem')
    .filter({ hasText: 'Refundsdottir' })
    .getByRole('link', { name: 'Open refunds' })
    .click();
  await card.getByRole('button', { name: 'Decline' }).click();
  await page.getByLabel('Reason, which the parent sees').fill('Please call us first.');
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('button', { name: 'Decline' }).click();
  await expect(card).toBeHidden();

  await page.goto('/refund');
  await expect(page.getByText('The school says: Please call us first.')).toBeVisible();
  await askRefund(family);
  await page.reload();
  await press(page.getByRole('button', { name: 'Take the request back' }));
  await press(page.getByRole('dialog').getByRole('button', { name: 'Take the request back' }));
  await expect(page.getByText('Taken back', { exact: true })).toBeVisible();

  await askRefund(family);
  await page.goto(`/console/families/${family.id}`);
  await page.getByRole('link', { name: 'A refund is open' }).click();
  await expect(card).toHaveCount(3);
  await card.getByRole('button', { name: 'Approve' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Approve' }).click();
  await expect(page.getByText(/Sent back online on/)).toBeVisible();
  await expectAccessible(page);

  await page.goto('/recharges');
  await expect(page.getByRole('listitem').first()).toContainText(
    /Refunded.*4 of 4 lessons bought for \$100\.00.*−\$100\.00/,
  );
  await press(page.getByRole('link', { name: /Receipt/ }));
  await expect(page.getByRole('main')).toContainText(/Mei Refundsdottir.*\$100\.00 USD.*Refunded on .*−\$100\.00/);
  await page.evaluate(() => (window.print = () => void (document.title = 'printed')));
  await press(page.getByRole('button', { name: 'Print or save as PDF' }));
  await expect(page).toHaveTitle('printed');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText('$100.00 USD')).toBeVisible();
  await expect(page.getByRole('button')).toHaveCount(0);
});

test('a parent downloads her data, and can delete her account once she is refunded', async ({ page, school }) => {
  const { press } = touch();
  await page.goto('/auth');
  await expect(page.getByRole('link', { name: 'Read the Privacy policy' })).toHaveAttribute('href', '/privacy');

  const family = await school.signUp({ lessons: 2 });
  const owner = await logInToConsole(page, school.url, 'owner');
  await logIn(page, family);
  await page.goto('/settings');
  await press(page.getByRole('link', { name: 'Your data' }));
  await expect(page.getByText(/You accepted the Terms and the Privacy policy on/)).toBeVisible();
  const downloading = page.waitForEvent('download');
  await press(page.getByRole('button', { name: 'Download my data' }));
  const { records } = JSON.parse(await readFile(await (await downloading).path(), 'utf8'));
  expect(records).toMatchObject({ parent: [{ email: family.email }], children: [{ nickname: 'Lily' }] });
  await expect(page.getByText('You have unused paid lessons.')).toBeVisible();

  await owner.call('PUT /console/refund/approve', { refundId: (await askRefund(family)).id });
  await expect.poll(async () => (await family.me()).balanceLessons).toBe(0);
  await page.reload();
  await press(page.getByRole('button', { name: 'Delete my account' }));
  await expect(page.getByRole('button', { name: 'Delete for good' })).toBeDisabled();
  await press(page.getByLabel('I understand that this cannot be undone'));
  await expectAccessible(page);
  await press(page.getByRole('button', { name: 'Delete for good' }));
  await expect(toast(page)).toHaveText('Your account is deleted');
  await expect(page).toHaveURL('/home');
  expect(await page.evaluate(() => localStorage.getItem('accessToken'))).toBeNull();
  expect(await family.refusal('GET /parent/findById')).toBe('UNAUTHENTICATED');
});

test.describe('in WeChat', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone) MicroMessenger/8.0.50' });

  test('the download gives way to a link for the browser', async ({ page, school }) => {
    await logIn(page, await school.signUp());
    await page.goto('/data');
    await expect(page.getByText(`${school.url}/data`)).toBeVisible();
    await expect(page.getByRole('button', { name: 'Download my data' })).toBeHidden();
  });
});
