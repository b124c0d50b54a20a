import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import { startCourse } from '../support/demo-courses.ts';
import { askRefund } from '../support/refunds.ts';
import { expectAccessible } from './support/accessibility.ts';
import { DESKTOP, logInToConsole } from './support/console.ts';
import { expect, logIn, test } from './support/fixtures.ts';

const rows = (page: Page) => page.getByRole('main').getByRole('listitem');

async function look(page: Page, name: string) {
  await expectAccessible(page);
  if (process.env.SCREENSHOT_DIR) await page.screenshot({ path: `${process.env.SCREENSHOT_DIR}/money-${name}.png` });
}

test('the history shows a gift, a void and a refund as what they are, and a checkout can be cancelled', async ({
  page,
  school,
}) => {
  const family = await school.signUp();
  const familyId = family.id;
  const owner = await logInToConsole(page, school.url, 'owner');
  async function pay(amount: number) {
    const terms = { method: 'CASH', currency: 'USD', amount, paidLessons: 20, giftLessons: 2 } as const;
    await owner.call('POST /console/family/payment', { familyId, requestId: randomUUID(), ...terms });
    return (await family.call('POST /recharge/list')).objects.find(({ paid }) => paid === amount)!.id;
  }
  await owner.call('PUT /console/family/payment/void', { familyId, rechargeId: await pay(4750), reason: 'A typo' });
  await pay(475);
  await owner.call('POST /console/family/adjustment', {
    familyId,
    requestId: randomUUID(),
    lessons: 3,
    reason: 'Welcome',
  });
  await owner.call('PUT /console/refund/approve', { refundId: (await askRefund(family)).id });

  await page.goto(`/console/refunds`);
  await page
    .getByRole('region', { name: /\$475\.00/ })
    .getByRole('button', { name: 'Record as paid' })
    .click();
  await page.getByLabel('Method').selectOption('Alipay');
  await page.getByLabel('How it was paid').fill('To her own account');
  await page.getByLabel('Reference').fill('ALI-007');
  await look(page, 'record-paid');
  await page.getByRole('dialog').getByRole('button', { name: 'Record as paid' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.goto('/console/books/payments');
  await expect(page.getByRole('row', { name: /ALI-007/ })).toContainText('−$475.00');
  await page.goto(`/console/families/${familyId}`);
  await expect(page.getByRole('row', { name: /\$475\.00/ })).toContainText('Refunded on 6 Jan 2027 · −$475.00');

  await logIn(page, family);
  await page.goto('/recharges');
  await expect(rows(page)).toHaveText([
    /Refunded.*20 of 20 lessons bought for \$475\.00.*−\$475\.00.*Alipay/,
    /3 lessonsGift.*Welcome/,
    /Completed.*\$475\.00/,
    /Voided.*\$4,750\.00/,
  ]);
  await look(page, 'history');
  await rows(page).last().getByRole('link').click();
  await expect(page.getByRole('main')).toContainText(/Void.*The school says: A typo/);
  await look(page, 'void');
  await page.goto('/notices');
  await expect(page.getByText('Its receipt is void.')).toBeVisible();
  await look(page, 'notices');

  await page.goto(`/recharged/${(await family.checkOut({ amount: 100 })).id}`);
  await expect(page.getByRole('button', { name: 'Cancel this recharge' })).toBeVisible();
  await look(page, 'open');
  await page.getByRole('button', { name: 'Cancel this recharge' }).click();
  await expect(page.getByRole('heading', { name: 'The recharge is voided' })).toBeVisible();
});

test.describe('as prices and the clock change', () => {
  test.use({ ownSchool: true });

  test('a new price is shown before it is charged, a disputed charge is under review, and a waiver stands', async ({
    page,
    school,
  }) => {
    const family = await school.signUp({ lessons: 4 });
    const owner = await logInToConsole(page, school.url, 'owner');
    await logIn(page, family);
    await page.goto('/recharge');
    await page.getByRole('button', { name: /Enter another amount/ }).click();
    await page.getByLabel(/Amount in/).fill('100');
    await owner.call('PUT /console/settings', { listPrice: 50 });
    await page.getByRole('button', { name: 'Pay', exact: true }).click();
    await expect(page.getByRole('alert')).toContainText('it is now $100.00 for 2 lessons');
    await expect(page.getByRole('paragraph').filter({ hasText: /USD$/ })).toHaveText(/^2 lessons.*\$100\.00/);
    await look(page, 'price');
    await page.getByRole('button', { name: 'Pay', exact: true }).click();
    await expect(page).toHaveURL(/\/sandbox\//);

    await startCourse(family, 'Story Time');
    const [lesson, next] = await family.lessons();
    await family.call('POST /demo/clock', { now: lesson!.endTime });
    await family.renew();
    await family.call('PUT /arrangement/cancel', { id: lesson!.id, cancelReason: 'ABSENT_TEACHER' });
    await logIn(page, family);
    await page.goto(`/arrangement/${lesson!.id}`);
    await expect(page.getByText('1 lesson used · Under review')).toBeVisible();
    await look(page, 'review');

    await owner.call('PUT /console/lesson/waive', { arrangementId: lesson!.id });
    await askRefund(family);
    await family.call('POST /demo/clock', { now: next!.startDateTime });
    await family.renew();
    await logIn(page, family);
    await page.goto('/me');
    await expect(page.getByRole('link', { name: /while your refund is pending/ })).toBeVisible();
    await look(page, 'banner');
    // That date is past booking, so more credit would not bring it back.
    await page.goto(`/schedule?date=${next!.startDateTime.slice(0, 10)}`);
    await expect(page.getByText('did not cover this lesson when booking closed')).toBeVisible();
    await expect(page.getByRole('link', { name: 'Add Funds' })).toHaveCount(0);
    await look(page, 'too-late');

    await page.setViewportSize(DESKTOP.viewport);
    await page.goto(`/console/families/${family.id}?lessons=CANCELED`);
    await page.getByRole('button', { name: /^Correct/ }).click();
    await page.getByLabel('What happened').selectOption('ABSENT_STUDENT');
    await page.getByLabel(/Lift the waiver/).check();
    await look(page, 'lift');
    // Her refund has frozen all that she has.
    await expect(page.getByRole('dialog').getByRole('alert')).toBeVisible();
    await expect(page.getByRole('dialog').getByRole('button', { name: 'Save' })).toBeDisabled();
  });
});
