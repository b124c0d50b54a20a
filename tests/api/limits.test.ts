import { expect, test } from 'vitest';
import { useSchool } from '../support/school.ts';

const school = useSchool({
  env: {
    TRUST_PROXY: 'true',
    RATE_LIMIT: '5',
    CORS_ORIGINS: 'https://app.school.example',
    PUBLIC_URL: 'https://school.example',
  },
});

test('an IP address that calls too often is refused, and no other', async () => {
  const from = (ip: string) => school.visitor.send('GET /health', {}, { 'X-Forwarded-For': ip });
  for (let calls = 0; calls < 5; calls++) expect((await from('203.0.113.7')).success).toBe(true);
  expect(await from('203.0.113.7')).toMatchObject({
    status: 429,
    code: 'TOO_OFTEN',
    data: { retryAfterSeconds: expect.any(Number) },
  });
  expect((await from('203.0.113.8')).success).toBe(true);
});

test('a parent opens 30 checkouts an hour, and an IP address leaves 20 messages', async () => {
  const family = await school.signUp();
  const order = { parentEmail: family.email, amount: 50 };
  for (let opened = 0; opened < 30; opened++) await family.checkOut(order);
  expect(await family.refusal('POST /recharge/checkout/user', order)).toBe('TOO_OFTEN');

  const feedback = { name: 'Li', phone: '13912345678', message: 'Hello' };
  for (let left = 0; left < 20; left++) await family.call('POST /feedback', feedback);
  expect(await family.refusal('POST /feedback', feedback)).toBe('TOO_OFTEN');
});

test('pages carry a strict policy, and only a configured origin may call from elsewhere', async () => {
  const { headers } = await fetch(`${school.url}/home`);
  expect(headers.get('content-security-policy')).toMatch(
    /^default-src 'self';script-src 'self'( 'sha256-[^']+')+;.*frame-ancestors 'none'/,
  );
  expect(headers.get('content-security-policy')).not.toContain('unsafe');
  expect(Object.fromEntries(headers)).toMatchObject({
    'x-content-type-options': 'nosniff',
    'strict-transport-security': expect.any(String),
    'x-request-id': expect.any(String),
  });

  const allowed = async (origin: string) =>
    (await fetch(`${school.url}/api/health`, { headers: { origin } })).headers.get('access-control-allow-origin');
  expect([await allowed('https://app.school.example'), await allowed('https://other.example')]).toEqual([
    'https://app.school.example',
    null,
  ]);
});
