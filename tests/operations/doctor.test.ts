import { afterAll, expect, onTestFinished, test } from 'vitest';
import { fakeAlipay } from '../support/fakes/alipay.ts';
import { startProviders } from '../support/fakes/providers.ts';
import { createScratchDatabase, lookInto } from '../support/scratch-database.ts';
import { freePort, runChalkbird, startServer } from '../support/server-process.ts';

const providers = await startProviders();
const database = await createScratchDatabase();
const env = { ...providers.env, ...database.env, PUBLIC_URL: 'https://school.example', TRUST_PROXY: 'true' };
afterAll(async () => {
  providers.close();
  await database.drop();
});

async function doctor(changes = {}) {
  const { code, output } = await runChalkbird(['doctor'], { ...env, ...changes }).ended;
  const subjects = (level: string) =>
    output
      .split('\n')
      .filter((line) => line.startsWith(level))
      .map((line) => line.slice(6, 21).trim());
  return { code, output, ok: subjects('OK'), faults: subjects('FAULT') };
}

async function signUpAndPay(url: string) {
  const family = await providers.signUp(url);
  const { id } = await family.checkOut({ amount: 100 });
  providers.stripe.pay(providers.stripe.sessionOf(id));
  await family.call('GET /recharge/findById', { id });
  return family;
}

test('a sound school passes, and each planted fault is named with its fix', async () => {
  const server = await startServer('serve', env);
  const family = await signUpAndPay(server.url).finally(server.stop);
  const sent = providers.smtp.received.length;
  expect(await doctor()).toMatchObject({
    code: 0,
    ok: ['Configuration', 'Database', 'Zone data', 'Books', 'Mail', 'Stripe', 'Alibaba Cloud', 'Twilio'],
  });
  expect([providers.smtp.received.length, providers.twilio.sent, providers.alibaba.sent]).toEqual([sent, [], []]);

  await lookInto(database, async (db) => {
    await db.updateTable('creditAccounts').set({ recharged: 500, held: 100 }).execute();
    await db.updateTable('recharges').set({ paid: 10_001 }).execute();
    await db.updateTable('parents').set({ zoneId: 'Mars/Olympus' }).execute();
  });
  const sick = await doctor({
    SMTP_URL: env.SMTP_URL.replace('p%40ss', 'wrong'),
    STRIPE_SECRET_KEY: 'sk_live_wrong',
    TWILIO_AUTH_TOKEN: 'wrong',
    ALIBABA_SMS_CODE_TEMPLATE: 'SMS_9',
  });
  expect(sick).toMatchObject({
    code: 1,
    faults: ['Zone data', 'Books', 'Books', 'Books', 'Mail', 'Stripe', 'Alibaba Cloud', 'Twilio'],
  });
  for (const text of [
    `does not sum to its balance: ${family.id}`,
    'reserved credit is not',
    `monthly books do not add up to its unused credit: ${family.id}`,
    'Mars/Olympus',
    'Check SMTP_URL',
    'Check STRIPE_SECRET_KEY',
  ])
    expect(sick.output).toContain(text);
  expect(sick.output).not.toContain('sk_live_wrong');
});

test('Alipay is checked for each key and for the currency, and only ever asked about a trade', async () => {
  const alipay = await fakeAlipay();
  onTestFinished(alipay.close);
  await (await startServer('serve', { ...env, ...alipay.env })).stop();
  expect(alipay.calls).toEqual([]);
  const lines = async (changes = {}) =>
    (await doctor({ ...alipay.env, ...changes })).output.match(/^\w+ +Alipay .*/gm)!.join('\n');

  expect(await lines()).toMatch(/^OK .*\nNOTE .*takes only yuan \(CNY\) and the school sells in USD.*$/);
  expect(await lines({ ALIPAY_APP_ID: '2021004100000002' })).toMatch(/^FAULT .*invalid-signature.*Check ALIPAY_APP_ID/);
  alipay.isImpostor = true;
  expect(await lines()).toMatch(/^FAULT .*ALIPAY_PUBLIC_KEY_FILE/m);
  expect(await lines({ ALIPAY_API_URL: `http://127.0.0.1:${await freePort()}` })).toMatch(/^FAULT .*ECONNREFUSED/);
  expect(new Set(alipay.calls)).toEqual(new Set(['/v3/alipay/trade/query', 'alipay.trade.query']));
});

test('a bad variable, or a database that is away, is a fault', async () => {
  expect(await doctor({ STRIPE_WEBHOOK_SECRET: '' })).toMatchObject({
    code: 1,
    output: expect.stringContaining('STRIPE_WEBHOOK_SECRET is not set'),
  });
  expect(await doctor({ DATABASE_URL: `postgres://nobody@127.0.0.1:${await freePort()}/none` })).toMatchObject({
    code: 1,
    faults: ['Database'],
  });
});
