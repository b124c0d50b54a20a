import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openSchool } from '../../src/server/open-school.ts';
import { systemClock } from '../../src/server/platform/clock.ts';
import { readConfig } from '../../src/server/platform/config/config.ts';
import { openContext } from '../../src/server/platform/context.ts';
import { createLog } from '../../src/server/platform/log.ts';
import { auditBooks } from '../../src/server/views/money/audit-books.ts';
import { logInAs } from '../support/console.ts';
import { startProviders } from '../support/fakes/providers.ts';
import { newEmail } from '../support/family.ts';
import type { TestSchool } from '../support/school.ts';
import { createMigratedDatabase } from '../support/scratch-database.ts';
import { freePort, runChalkbird, startServer } from '../support/server-process.ts';
import { startRelay } from '../support/tcp-relay.ts';

const PROFILE = { name: 'Chen Jing', locale: 'en', zoneId: 'Asia/Shanghai' } as const;
const until = (check: () => unknown) => vi.waitFor(check, { timeout: 90_000, interval: 250 });

/** A real server whose every connection to the outside passes through a relay that the test controls. */
async function serveThroughRelays() {
  const [providers, database] = [await startProviders(), await createMigratedDatabase()];
  const env: Record<string, string> = { ...providers.env, ...database.env };
  async function relay(variable: string) {
    const direct = new URL(env[variable]!);
    const line = await startRelay(() => [direct]);
    env[variable] = Object.assign(new URL(direct), { host: `127.0.0.1:${line.port}` }).href;
    return line;
  }
  const lines = {
    mail: await relay('SMTP_URL'),
    twilio: await relay('TWILIO_API_URL'),
    alibaba: await relay('ALIBABA_SMS_API_URL'),
    stripe: await relay('STRIPE_API_URL'),
    database: await relay('DATABASE_URL'),
  };
  const METRICS_PORT = String(await freePort());
  const server = await startServer('serve', { ...env, METRICS_PORT });
  providers.stripe.schoolUrl = server.url;
  const config = readConfig(database.env);
  const { runtime, close } = await openSchool({ config, services: { clock: systemClock }, log: createLog('error') });
  onTestFinished(async () => {
    await server.stop('SIGKILL');
    for (const each of [providers, ...Object.values(lines)]) each.close();
    await close().then(database.drop);
  });

  const advisor = await logInAs({ url: server.url, context: () => openContext(runtime) } as TestSchool, 'ADVISOR');
  return {
    ...{ providers, env, lines, server, advisor, db: runtime.db },
    async warnings() {
      const { items } = (await advisor.call('GET /console/today/needs')).warnings;
      return items.map(({ kind, subject }) => `${kind} ${subject}`.trim());
    },
    metrics: async () => (await fetch(`http://127.0.0.1:${METRICS_PORT}/metrics`)).text(),
    /** Stands for the wait before a message's next try. */
    makeDue: (delivery: 'WAITING' | 'SENDING') =>
      runtime.db.updateTable('notices').set({ dueAt: new Date() }).where('delivery', '=', delivery).execute(),
  };
}

test('mail, SMS and Stripe each crawl, stop and return under load, and the same process loses nothing', async () => {
  const { providers, lines, server, advisor, db, warnings, metrics, makeDue } = await serveThroughRelays();
  const { smtp, twilio, alibaba, stripe } = providers;
  const buyers = await Promise.all(Array.from({ length: 5 }, () => providers.signUp(server.url)));
  const unheard = buyers.pop()!;

  // Each acknowledged change of address owes the old one an alert.
  const addressAt = {
    mail: (count: number) => ({ email: `chen${count}@example.com`, phone: null }),
    twilio: (count: number) => ({ email: null, phone: { countryCode: '1', mobile: `20255${50000 + count}` } }),
    alibaba: (count: number) => ({ email: null, phone: { countryCode: '86', mobile: `139123${40000 + count}` } }),
  };
  const alerted = {
    mail: () => smtp.received.filter(({ subject }) => subject.includes('changed')).flatMap(({ to }) => to),
    twilio: () => twilio.sent.map(({ To }) => To!.slice('+1'.length)),
    alibaba: () => alibaba.sent.map(({ PhoneNumbers }) => PhoneNumbers!.slice('86'.length)),
  };
  const owed = { mail: [] as string[], twilio: [] as string[], alibaba: [] as string[] };
  const channels = ['mail', 'twilio', 'alibaba'] as const;
  const paid: string[] = [];
  let isLoaded = true;

  async function changeAddresses(channel: (typeof channels)[number]) {
    const { id: familyId } = await advisor.call('POST /console/family', { ...PROFILE, ...addressAt[channel](0) });
    for (let count = 1; isLoaded; count++) {
      await advisor.call('PUT /console/family', { ...PROFILE, ...addressAt[channel](count), familyId });
      const { email, phone } = addressAt[channel](count - 1);
      owed[channel].push(email ?? phone.mobile);
      await sleep(500);
    }
  }
  async function buy() {
    for (let count = 0; isLoaded; count++) {
      const family = buyers[count % buyers.length]!;
      const answer = await family.send('POST /recharge/checkout/user', { parentEmail: family.email, amount: 50 });
      if (answer.success) {
        const session = stripe.sessionOf(answer.data.id);
        stripe.pay(session);
        expect(await stripe.send('checkout.session.completed', stripe.objectOf(session))).toBe(200);
        paid.push(answer.data.id);
      } else expect(answer.code).toBe('PAYMENT_UNAVAILABLE');
      await sleep(2000);
    }
  }
  const progress = { stripe: () => paid, ...alerted };
  async function expectProgress(names: (keyof typeof progress)[]) {
    const counts = names.map((name) => progress[name]().length);
    await until(() => names.forEach((name, at) => expect(progress[name]().length, name).toBeGreaterThan(counts[at]!)));
  }

  // Paid while Stripe is away, with no webhook: only the timer can find it.
  const { id: unheardId } = await unheard.checkOut({ amount: 50 });
  const load = Promise.all([...channels.map(changeAddresses), buy()]);
  async function failEach() {
    for (const [failing, raised, others] of [
      [['stripe'], ['PAYMENTS_FAILING Stripe'], ['mail', 'twilio', 'alibaba']],
      [['mail'], ['MAIL_FAILING'], ['stripe', 'twilio', 'alibaba']],
      [
        ['twilio', 'alibaba'],
        ['SMS_FAILING Alibaba Cloud', 'SMS_FAILING Twilio'],
        ['stripe', 'mail'],
      ],
    ] as const) {
      for (const name of failing) lines[name].set('dribbling');
      if (stripe.pay(stripe.sessionOf(unheardId))) paid.push(unheardId);
      await until(async () => expect(await warnings()).toEqual(expect.arrayContaining([...raised])));
      await expectProgress([...others]);
      for (const name of failing) lines[name].set('cut');
      await expectProgress([...others]);
      const [kind] = raised[0].split(' ');
      expect(await advisor.call('GET /health')).toMatchObject({
        status: 'ok',
        warnings: expect.arrayContaining([kind]),
      });
      expect(await metrics()).toContain(`chalkbird_warning{kind="${kind}"} 1`);

      for (const name of failing) lines[name].set('up');
      await expectProgress([...failing]);
      await until(async () => expect(await warnings()).not.toContain(raised[0]));
    }
  }
  await Promise.all([load, failEach().finally(() => (isLoaded = false))]);

  await until(async () => {
    const completed = await db.selectFrom('recharges').select('id').where('status', '=', 'COMPLETED').execute();
    expect(completed.map(({ id }) => id).sort()).toEqual(paid.toSorted());
  });
  await until(async () => {
    await makeDue('WAITING');
    expect(await db.selectFrom('notices').select('kind').where('dueAt', 'is not', null).execute()).toEqual([]);
    expect(await warnings()).toEqual([]);
  });
  // A provider that took a message and could not say so in time has it twice.
  for (const channel of channels) expect([...new Set(alerted[channel]())].sort()).toEqual(owed[channel].sort());
  const receipts = await db.selectFrom('notices').select('delivery').where('kind', '=', 'RECEIPT').execute();
  expect(receipts).toEqual(paid.map(() => ({ delivery: 'SENT' })));
  expect(await auditBooks(db)).toEqual([]);

  const { code, output } = await server.stop();
  for (const name of ['The payment provider', 'The mail server', 'Twilio', 'Alibaba Cloud'])
    expect(output).toContain(`${name} did not answer within`);
  expect(code).toBe(0);
}, 240_000);

test('the server outlives a database that goes away in the middle of a job, and finishes the job', async () => {
  const { providers, lines, server, advisor, db, makeDue } = await serveThroughRelays();
  const { smtp } = providers;
  const details = () => ({ ...PROFILE, email: newEmail(), phone: null });
  const { id: familyId } = await advisor.call('POST /console/family', details());
  let open!: () => void;
  smtp.gate.opened = new Promise((resolve) => (open = resolve));
  await advisor.call('PUT /console/family', { ...details(), familyId });
  await until(() => expect(smtp.gate.waiting).toBe(1));

  lines.database.set('cut');
  open();
  await until(() => expect(server.output()).toContain('A notice was not handled'));
  lines.database.set('up');
  await makeDue('SENDING');
  await until(async () => expect(await db.selectFrom('notices').select('delivery').execute()).toEqual([]));
  expect([(await advisor.send('GET /health')).status, (await server.stop()).code]).toEqual([200, 0]);
});

test('doctor gives up on providers that answer a byte at a time, and ends', async () => {
  const { env, lines } = await serveThroughRelays();
  for (const name of ['mail', 'twilio', 'alibaba', 'stripe'] as const) lines[name].set('dribbling');
  const { code, output } = await runChalkbird(['doctor'], env).ended;
  expect([code, output.match(/^FAULT .* did not answer within/gm)?.length]).toEqual([1, 4]);
});
