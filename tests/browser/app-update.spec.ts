import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test } from './support/fixtures.ts';
import { keptPaths } from './support/offline.ts';

const OLD_WORKERS = 'tests/fixtures/service-workers';
const OLD_CODE = '/assets/app-old.js';
const HEADLINE = 'The lesson your child looks forward to';

test.use({ serviceWorkers: 'allow' });

for (const file of readdirSync(OLD_WORKERS)) {
  test(`an app installed with the worker ${file} takes the new release, and then opens offline`, async ({
    page,
    school,
  }) => {
    const site = await serveOldRelease(readFileSync(`${OLD_WORKERS}/${file}`, 'utf8'));
    try {
      await page.goto(`${site.url}/home`);
      await expect(page.getByText('The old release')).toBeVisible();
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      expect(await keptPaths(page)).toEqual([OLD_CODE, '/home']);

      site.upgradeTo(school.url);
      await page.reload();
      await expect(page.getByRole('heading', { name: HEADLINE })).toBeVisible();
      // The old worker's cache goes when the new one takes over.
      await expect.poll(() => page.evaluate(() => caches.match('/home', { cacheName: 'shell' }))).toBeUndefined();
      const kept = await keptPaths(page);
      expect(kept).not.toContain(OLD_CODE);
      expect(kept.filter((path) => !path.startsWith('/assets/'))).toEqual(['/home']);

      // Neither another bundle's page nor a picture may take the place of the app's page.
      await page.goto(`${site.url}/learn/`);
      await page.goto(`${site.url}/logo.svg`);
    } finally {
      site.close();
    }

    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    await page.goto(`${site.url}/home`);
    await expect(page.getByRole('heading', { name: HEADLINE })).toBeVisible();
    await expect(page.getByRole('navigation').getByRole('link', { name: 'Schedule' })).toBeVisible();
  });
}

/** One address, which serves a stand-in for the old app with its real worker, and after the upgrade the real server. */
async function serveOldRelease(worker: string) {
  const scripts: Record<string, string> = {
    '/service-worker.js': worker,
    [OLD_CODE]: "document.body.append('The old release'); navigator.serviceWorker.register('/service-worker.js');",
  };
  let upgraded: string | undefined;
  const server = createServer((request, response) => {
    const { url = '', method, headers } = request;
    if (upgraded) {
      const onward = forward(upgraded + url, { method, headers }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
      );
      request.pipe(onward.on('error', () => response.destroy()));
      return;
    }
    response.writeHead(200, { 'content-type': scripts[url] ? 'text/javascript' : 'text/html' });
    response.end(scripts[url] ?? `<!doctype html><body><script src="${OLD_CODE}"></script>`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    upgradeTo: (url: string) => (upgraded = url),
    close: () => server.close().closeAllConnections(),
  };
}
