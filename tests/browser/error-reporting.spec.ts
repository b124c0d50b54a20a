import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { inflateSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { preview } from 'vite';
import { freePort, startServer } from '../support/server-process.ts';
import { copyDemo } from './support/seed-demo.ts';

const ZLIB_HEADER = Buffer.from('789c', 'hex');

test('a green messaging edition, hosted apart from its server, reports an error with no personal data', async ({
  page,
}) => {
  test.slow();
  const reports: string[] = [];
  const sentry = createServer(async (request, response) => {
    reports.push(readable(await buffer(request)));
    response.writeHead(200, { 'access-control-allow-origin': '*' }).end('{}');
  }).listen(0, '127.0.0.1');
  await once(sentry, 'listening');

  const port = await freePort();
  const server = await startServer('demo', { ...(await copyDemo()), CORS_ORIGINS: `http://127.0.0.1:${port}` });
  const outDir = mkdtempSync(join(tmpdir(), 'chalkbird-edition-'));
  const env = {
    PATH: process.env.PATH,
    EDITION: 'messaging',
    API_BASE_URL: `${server.url}/api`,
    SENTRY_DSN: `http://key@127.0.0.1:${(sentry.address() as AddressInfo).port}/1`,
  };
  execFileSync(
    process.execPath,
    ['node_modules/vite/bin/vite.js', 'build', '--mode', 'development', '--outDir', outDir],
    { env, stdio: 'pipe' },
  );
  const host = await preview({
    configFile: false,
    build: { outDir },
    preview: { host: '127.0.0.1', port, strictPort: true },
  });

  try {
    await page.goto(`http://127.0.0.1:${port}/auth?tab=email`, { waitUntil: 'networkidle' });
    await expect(page).toHaveTitle(/Chalkbird Mini/);
    await expect(page.getByRole('button', { name: 'Log in', exact: true })).toHaveCSS(
      'background-color',
      'rgb(11, 122, 67)',
    );
    await page.getByLabel('Email', { exact: true }).fill('secret.mum@example.com');
    await page.getByRole('button', { name: 'Send code' }).click();
    const code = /\d{6}/.exec(await page.getByText('Demo code:').innerText())![0];
    await page.evaluate(
      () =>
        void setTimeout(() => {
          throw new Error('A planted fault');
        }),
    );

    await expect
      .poll(() => reports.join('\n'), { timeout: 60_000 })
      .toMatch(/^(?=[^]*A planted fault)(?=[^]*"tagName":"html")/);
    const everything = reports.join('\n');
    expect(everything).toContain('/api/email/sendAuthOtp');
    expect(everything).toContain('"environment":"development"');
    for (const secret of ['secret.mum', `"${code}"`, 'sendAuthOtp?', 'Verification code'])
      expect(everything).not.toContain(secret);
  } finally {
    await Promise.all([host.close(), server.stop()]);
    sentry.close();
    rmSync(outDir, { recursive: true });
  }
});

/** A replay's recording is compressed inside its envelope. */
function readable(envelope: Buffer) {
  const start = envelope.indexOf(ZLIB_HEADER);
  return start < 0
    ? envelope.toString()
    : envelope.subarray(0, start).toString() + inflateSync(envelope.subarray(start)).toString();
}
