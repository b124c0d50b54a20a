import type { Page } from '@playwright/test';
import { Client } from '../../support/client.ts';

/** For `test.use`, in place of the phone. */
export const DESKTOP = { viewport: { width: 1280, height: 800 }, isMobile: false, hasTouch: false };

/** Leaves the browser logged in as the demo's member of staff, on a blank page. Returns her own client. */
export async function logInToConsole(page: Page, url: string, role: 'owner' | 'advisor' | 'teacher') {
  const email = `${role}@example.com`;
  const visitor = new Client(url);
  const { demoCode } = await visitor.call('POST /console/auth/sendCode', { email });
  const { token } = await visitor.call('POST /console/auth/code', { email, otp: demoCode! });
  await page.goto(new URL('/api/health', url).href);
  await page.evaluate((value) => localStorage.setItem('consoleToken', value), token);
  return new Client(url, token);
}
