import { gzipSync } from 'node:zlib';
import type { Locator, Page } from '@playwright/test';

/** The gzipped bytes of every script that a page loads, before or after its load event, and of those written in it. */
export async function weighScripts(page: Page, url: string, lastDrawn: Locator) {
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') bodies.push(response.body());
  });
  await page.goto(url);
  await lastDrawn.waitFor();
  await page.waitForLoadState('networkidle');
  const inline = await page.locator('script:not([type])').allTextContents();
  return [...(await Promise.all(bodies)), inline.join('')].reduce((sum, code) => sum + gzipSync(code).length, 0);
}
