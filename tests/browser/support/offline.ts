import type { Page } from '@playwright/test';

/** Everything in the service worker's caches. */
export function keptPaths(page: Page) {
  return page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });
}
