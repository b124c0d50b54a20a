import { expect, test } from 'vitest';
import { lockAccount } from '../../src/server/flows/accounts/lock-account.ts';
import { Client } from '../support/client.ts';
import { Family, newEmail } from '../support/family.ts';
import { useSchool } from '../support/school.ts';

const school = useSchool({ env: { TRUST_PROXY: 'true' } });
const { visitor } = school;

const codeFor = async (email: string) => (await visitor.call('GET /email/sendAuthOtp', { email })).demoCode!;
const logIn = (email: string, otp: string) => visitor.send('POST /parent/auth/email-otp', { email, otp });
const wrong = (code: string) => String((Number(code) + 1) % 1e6).padStart(6, '0');

async function logInByMobile(countryCode: string, mobile: string, region?: string) {
  const { demoCode } = await visitor.call('GET /sms/sendAuthOtp', { countryCode, mobile });
  const { accessToken } = await visitor.call('POST /parent/auth/mobile-otp', {
    region,
    countryCode,
    mobile,
    otp: demoCode!,
  });
  return new Client(school.url, accessToken).call('GET /parent/findById');
}

test('an address is one account with one scholarship, whatever its case and spaces', async () => {
  const first = await logIn('mum@example.com', await codeFor(' Mum@Example.com '));
  school.setClock(61);
  const again = await Family.logIn(school.url, { email: 'MUM@example.com' });

  expect(again.id).toBe(first.data.parent.id);
  expect((await again.call('POST /acquiredCoupon/list')).objects).toMatchObject([
    { couponName: 'Scholarship', couponValue: 25, status: 'ACQUIRED', expiredDate: '2027-04-06T10:00:00+08:00' },
  ]);
});

test.each(['li.wei@example.com', 'mum+amy@example.com', 'a@mail.example.co.uk', "o'neil@school.education"])(
  '%s is accepted',
  async (email) => {
    expect((await (await Family.logIn(school.url, { email })).me()).email).toBe(email);
  },
);

test.each([
  '',
  'mum',
  'mum@example',
  'a b@example.com',
  'a@b@example.com',
  'a..b@example.com',
  'a@example.com,b@example.com',
  'a@example.com\nBcc: b@example.com',
])('%j is refused as an e-mail address', async (email) => {
  expect(await visitor.send('GET /email/sendAuthOtp', { email })).toMatchObject({
    status: 400,
    message: 'Please enter a correct email',
  });
});

test('a mobile number is one parent however it is written', async () => {
  const first = await logInByMobile('61', '0412 345 678', 'AU');
  school.setClock(61);
  expect(await logInByMobile('+61', '412345678')).toMatchObject({
    id: first.id,
    countryCode: '61',
    mobile: '412345678',
    region: 'AU',
  });
  expect(await logInByMobile('86', '139 1234 5678')).toMatchObject({
    countryCode: '86',
    mobile: '13912345678',
    region: 'CN',
  });
});

test.each([
  ['86', '12912345678', 'INVALID_MOBILE'],
  ['86', '1391234567', 'INVALID_MOBILE'],
  ['86', '13912345678,13912345679', 'INVALID_MOBILE'],
  ['44', '12345', 'INVALID_MOBILE'],
  ['999', '13912345678', 'COUNTRY_CODE_REQUIRED'],
  ['', '13912345678', 'COUNTRY_CODE_REQUIRED'],
])('+%s %s is refused', async (countryCode, mobile, code) => {
  expect(await visitor.send('GET /sms/sendAuthOtp', { countryCode, mobile })).toMatchObject({ status: 400, code });
});

test('a resend waits 60 seconds and does not kill the first code, which works once', async () => {
  const email = newEmail();
  const first = await codeFor(email);
  school.setClock(59);
  expect(await visitor.send('GET /email/sendAuthOtp', { email })).toMatchObject({
    status: 429,
    code: 'CODE_TOO_SOON',
    data: { retryAfterSeconds: 1 },
  });
  school.setClock(2);
  await codeFor(email);
  school.setClock(9);

  expect((await logIn(email, first)).success).toBe(true);
  expect(await logIn(email, first)).toMatchObject({ status: 401, message: 'Wrong OTP' });
});

test('a code lives 10 minutes, is tied to its address and purpose, and is stored hashed', async () => {
  const family = await school.signUp();
  const email = newEmail();
  const code = await codeFor(email);
  expect((await logIn(newEmail(), code)).status).toBe(401);
  expect(await family.refusal('PUT /parent/updateEmail', { email, otp: code })).toBe('WRONG_CODE');
  expect(
    Object.values(
      await school.db.selectFrom('codes').selectAll().where('address', '=', email).executeTakeFirstOrThrow(),
    ),
  ).not.toContain(code);

  school.setClock(600);
  expect((await logIn(email, code)).status).toBe(401);
});

test('five wrong tries end the codes and block the address for 10 minutes, and a resend does not reset them', async () => {
  const email = newEmail();
  const first = await codeFor(email);
  for (let tries = 0; tries < 4; tries++) expect((await logIn(email, wrong(first))).status).toBe(401);
  school.setClock(61);
  const second = await codeFor(email);
  expect(
    (await logIn(email, [first, wrong(first)].includes(wrong(second)) ? wrong(wrong(first)) : wrong(second))).status,
  ).toBe(401);

  expect(await logIn(email, second)).toMatchObject({ status: 429, code: 'TOO_MANY_WRONG_CODES' });
  school.setClock(599);
  expect(await visitor.refusal('GET /email/sendAuthOtp', { email })).toBe('TOO_MANY_WRONG_CODES');
  school.setClock(1);
  expect((await logIn(email, await codeFor(email))).success).toBe(true);
});

test('an address gets 10 codes an hour and 20 a day', async () => {
  const email = newEmail();
  for (let hour = 0; hour < 2; hour++) {
    for (let sent = 0; sent < 10; sent++) {
      await codeFor(email);
      school.setClock(61);
    }
    expect(await visitor.send('GET /email/sendAuthOtp', { email })).toMatchObject({
      status: 429,
      code: 'TOO_MANY_CODES',
    });
    school.setClock(3600);
  }
  expect(await visitor.refusal('GET /email/sendAuthOtp', { email })).toBe('TOO_MANY_CODES');
  school.setClock(86_400);
  expect(await codeFor(email)).toMatch(/^\d{6}$/);
});

test("an IP gets 200 codes an hour, and only the proxy's own entry names it", async () => {
  const from = (forwarded: string) =>
    visitor.send('GET /email/sendAuthOtp', { email: newEmail() }, { 'X-Forwarded-For': forwarded });
  for (let sent = 0; sent < 200; sent++) expect((await from('203.0.113.7')).success).toBe(true);
  expect((await from('198.51.100.1, 203.0.113.7')).code).toBe('TOO_MANY_CODES');
  expect((await from('203.0.113.8')).success).toBe(true);
});

test('an expired access token is renewed by three racing tabs, and nobody is signed out', async () => {
  const { session } = await school.signUp();
  school.setClock(3600);
  expect((await new Client(school.url, session.accessToken).send('GET /parent/findById')).status).toBe(401);

  const tabs = await Promise.all([1, 2, 3].map(() => visitor.call('POST /parent/auth/refresh', session)));
  const calls = tabs.flatMap(({ accessToken }) =>
    [1, 2, 3, 4, 5].map(() => new Client(school.url, accessToken).send('GET /parent/findById')),
  );
  expect((await Promise.all(calls)).filter(({ success }) => success)).toHaveLength(15);

  school.setClock(30);
  expect((await visitor.send('POST /parent/auth/refresh', session)).status).toBe(401);
  for (const tab of tabs) expect((await visitor.send('POST /parent/auth/refresh', tab)).success).toBe(true);
});

test('a refresh token lasts 90 days and is no access token', async () => {
  const { session } = await school.signUp();
  expect((await new Client(school.url, session.refreshToken).send('GET /parent/findById')).status).toBe(401);
  school.setClock(90 * 86_400);
  expect((await visitor.send('POST /parent/auth/refresh', session)).status).toBe(401);
});

test("logging out ends this device's tokens at once, and no other's", async () => {
  const phone = await school.signUp();
  school.setClock(61);
  const tablet = await Family.logIn(school.url, { email: phone.email });
  await visitor.call('POST /parent/auth/logout', phone.session);

  expect(await phone.refusal('GET /parent/findById')).toBe('UNAUTHENTICATED');
  expect(await visitor.refusal('POST /parent/auth/refresh', phone.session)).toBe('UNAUTHENTICATED');
  expect((await tablet.me()).id).toBe(phone.id);
});

test('a locked parent loses her tokens at once, and a right code gives her none', async () => {
  const family = await school.signUp();
  await lockAccount(await school.context(), family.id);
  expect(await family.refusal('GET /parent/findById')).toBe('UNAUTHENTICATED');

  school.setClock(61);
  expect((await logIn(family.email, await codeFor(family.email))).data).toEqual({
    parent: expect.objectContaining({ locked: true }),
  });
});

test.each([
  ['zh-HK', 'zh-TW'],
  ['zh-Hant', 'zh-TW'],
  ['zh', 'zh-CN'],
  ['en-US', 'en-US'],
  ['fr', 'en'],
])('a %s browser signs up in %s', async (locale, stored) => {
  expect((await Family.logIn(school.url, { locale })).session.parent).toMatchObject({
    locale: stored,
    complete: false,
  });
});

test("a refusal is in the parent's language, else the browser's", async () => {
  const browser = { 'Accept-Language': 'fr;q=0.9, en;q=0.5, zh-HK;q=0.8' };
  expect((await visitor.send('GET /email/sendAuthOtp', { email: 'x' }, browser)).message).toBe('請輸入正確的信箱');
  const family = await school.signUp({ locale: 'zh-CN' });
  expect((await family.send('GET /email/sendUpdateEmailOtp', { email: 'x' }, browser)).message).toBe(
    '请输入正确的邮箱',
  );
});
