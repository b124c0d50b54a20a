import type { Page } from '@playwright/test';
import { expect, test, toast } from './support/fixtures.ts';
import { keyboard, touch, type Hands } from './support/hands.ts';
import { takeJourney } from './support/journey.ts';

test.use({ ownSchool: true });
test.slow();

test('a parent signs up by mobile, pays, books a weekly lesson and sees it on the schedule', async ({ page }) => {
  await takeDemoJourney(page, touch(), 'mobile');
});

test.describe('on a computer', () => {
  test.use({ hasTouch: false, isMobile: false });

  test('she does the same by e-mail, with the keyboard alone', async ({ page }) => {
    await takeDemoJourney(page, keyboard(page), 'email');
  });
});

function takeDemoJourney(page: Page, hands: Hands, channel: 'mobile' | 'email') {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  return takeJourney(page, hands, {
    channel,
    readCode: async () => /\d{6}/.exec(await page.getByText('Demo code:').innerText())![0],
    async pay() {
      await expect(page.getByRole('heading', { name: 'Sandbox payment' })).toBeVisible();
      await hands.press(button('Pay'));
    },
    async finishNextLesson() {
      await hands.press(button('Demo'));
      await hands.press(button("Finish Amy's lesson on Thu 14 Jan, 19:30"));
      await expect(toast(page)).toContainText('Lesson finished');
      if (await page.getByRole('dialog').isVisible()) await hands.press(button('Close'));
    },
  });
}
