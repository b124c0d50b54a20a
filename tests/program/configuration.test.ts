import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readConfig } from '../../src/server/platform/config/config.ts';
import { VARIABLES } from '../../src/server/platform/config/variables.ts';
import { freePort, runChalkbird } from '../support/server-process.ts';

test('the defaults serve this machine alone, from the working directory', () => {
  expect(readConfig({ PORT: '' })).toMatchObject({
    port: 3000,
    host: '127.0.0.1',
    publicUrl: 'http://127.0.0.1:3000',
    dataDir: `${process.cwd()}/chalkbird-data`,
    trustProxy: false,
  });
  expect(readConfig({ HOST: '0.0.0.0', PORT: '8080' }).publicUrl).toBe('http://127.0.0.1:8080');
  expect(readConfig({ PUBLIC_URL: 'https://School.example/' }).publicUrl).toBe('https://school.example');
});

test.each([
  ['PORT', '70000'],
  ['PORT', '3e3'],
  ['HOST', 'a b'],
  ['PUBLIC_URL', 'school.example'],
  ['PUBLIC_URL', 'https://school.example/app'],
  ['DATABASE_URL', 'mysql://root:hunter2@db/school'],
  ['TRUST_PROXY', 'yes'],
  ['CORS_ORIGINS', '*'],
  ['LOG_LEVEL', 'loud'],
  ['SMTP_URL', 'mail.example'],
  ['MAIL_FROM', 'nobody'],
  ['TURN_URLS', 'turn://turn.example'],
  ['TURN_URLS', 'turn:turn.example:70000'],
  ['STRIPE_SECRET_KEY', 'pk_live_hunter2'],
  ['SMS_COUNTRIES', 'CN,UK'],
  ['RATE_LIMIT', '0'],
  ['DEMO_CURRENCY', 'JPY'],
  ['DEMO_NOW', '2027-01-06 10:00'],
])('%s=%s is refused by name, with the fix', (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} is not valid: give `));
  expect(() => readConfig({ [name]: value })).not.toThrow('hunter2');
});

test.each([
  [{ SMTP_URL: 'smtp://mail.example' }, 'MAIL_FROM is not set'],
  [{ TWILIO_ACCOUNT_SID: 'AC1', TWILIO_AUTH_TOKEN: 't', TWILIO_FROM: 'MG1' }, 'SMS_COUNTRIES is not set'],
  [{ TURN_URLS: 'turn:turn.example' }, 'TURN_SECRET is not set'],
  [{ TURN_ONLY: 'true' }, 'TURN_URLS is not set'],
  [{ SMS_COUNTRIES: 'cn' }, 'needs ALIBABA_SMS_KEY_ID'],
])('half of a service, %j, is refused', (variables, message) => {
  expect(() => readConfig(variables)).toThrow(message);
});

test('a bad value or an unreachable database stops the program with one plain line', async () => {
  expect(await runChalkbird(['demo'], { PORT: 'abc' }).ended).toEqual({
    code: 1,
    output: 'PORT is not valid: give a whole number from 1 to 65535.\n',
  });
  const DATABASE_URL = `postgres://nobody@127.0.0.1:${await freePort()}/none`;
  expect(await runChalkbird(['serve'], { DATABASE_URL }).ended).toEqual({
    code: 1,
    output: expect.stringMatching(/^DATABASE_URL: cannot connect .*\n$/),
  });
});

test('.env.example and the manual name every variable', () => {
  const variables = Object.keys(VARIABLES.shape);
  for (const file of ['.env.example', 'docs/configuration.md']) {
    expect(
      variables.filter((name) => !readFileSync(file, 'utf8').includes(name)),
      file,
    ).toEqual([]);
  }
});
