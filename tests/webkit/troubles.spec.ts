import { expect } from '@playwright/test';
import { test } from './support/fixtures.ts';
import { eventually } from './support/locator.ts';

test('the other tests would notice a page’s errors, and a request for another host', async ({ phone, schoolUrl }) => {
  await phone.open('/terms');
  await phone.body.evaluate((body) => {
    console.error('A complaint');
    body.append(Object.assign(document.createElement('script'), { text: 'refused()' }));
    reportError(new Error('A fault'));
  });
  await eventually(async () =>
    expect(await phone.body.evaluate(() => sessionStorage.pageErrors)).toContain('script-src'),
  );

  // The same server, by a name that the proxy does not know.
  const elsewhere = `${schoolUrl.replace('127.0.0.1', 'localhost')}/api/health`;
  await phone.driver.get(elsewhere);
  await phone.open('/api/health');
  expect(await phone.takeTroubles()).toEqual(
    expect.arrayContaining([
      'Logged: A complaint',
      expect.stringContaining('A fault'),
      expect.stringContaining('script-src'),
      `another host: ${elsewhere}`,
    ]),
  );
});
