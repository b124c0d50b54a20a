import { gzipSync } from 'node:zlib';
import { expect, test } from './support/fixtures.ts';

const BUDGET_BYTES = 135_000;

test('the first load of home is at most 135 kB of gzipped JavaScript, and is served gzipped', async ({ page }) => {
  const scripts: Promise<{ size: number; encoding?: string }>[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() !== 'script') return;
    scripts.push(
      response
        .body()
        .then((body) => ({ size: gzipSync(body).length, encoding: response.headers()['content-encoding'] })),
    );
  });
  await page.goto('/home', { waitUntil: 'networkidle' });
  await expect(page.getByRole('button', { name: 'Demo' })).toBeVisible();

  const loaded = await Promise.all(scripts);
  const total = loaded.reduce((sum, { size }) => sum + size, 0);
  console.log(`Home loads ${(total / 1000).toFixed(1)} kB of gzipped JavaScript.`);
  expect(total).toBeLessThanOrEqual(BUDGET_BYTES);
  expect(loaded.filter(({ size }) => size > 1000).map(({ encoding }) => encoding)).toEqual(
    expect.arrayContaining(['gzip']),
  );
});
