import type { Page } from '@playwright/test';

/** On the login page of a demo school, which shows the code that it would have mailed. */
export async function logInByEmail(page: Page, email: string) {
  await page.getByRole('tab', { name: 'Auth with Email' }).click();
  await page.getByRole('textbox', { name: 'Email' }).fill(email);
  await page.getByRole('button', { name: 'Send code' }).click();
  await page.getByRole('button', { name: 'Fill in' }).click();
  await page.getByRole('button', { name: 'Log in', exact: true }).click();
}
