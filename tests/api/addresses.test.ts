import { describe, expect, test, vi } from 'vitest';
import { startJobs } from '../../src/server/jobs.ts';
import { Family, newEmail } from '../support/family.ts';
import { useSchool } from '../support/school.ts';

describe('in the demo', () => {
  const school = useSchool();

  async function changeEmail(family: Family, email: string) {
    const { demoCode } = await family.call('GET /email/sendUpdateEmailOtp', { email });
    return family.send('PUT /parent/updateEmail', { email, otp: demoCode });
  }

  test('changing an address signs out the other devices', async () => {
    const phone = await school.signUp();
    school.setClock(61);
    const tablet = await Family.logIn(school.url, { email: phone.email });
    const number = { countryCode: '1', mobile: '(416) 555-0123', region: 'CA' };
    const { demoCode } = await phone.call('GET /sms/sendUpdateMobileOtp', number);

    expect(await phone.call('PUT /parent/updateMobile', { ...number, otp: demoCode! })).toMatchObject({
      countryCode: '1',
      mobile: '4165550123',
      region: 'CA',
      email: phone.email,
    });
    expect(await tablet.refusal('GET /parent/findById')).toBe('UNAUTHENTICATED');
    expect((await phone.me()).id).toBe(phone.id);
  });

  test("another account's address is refused, and so is one's own", async () => {
    const [family, other] = [await school.signUp(), await school.signUp()];
    expect((await changeEmail(family, other.email)).code).toBe('ADDRESS_IN_USE');
    expect(await family.refusal('GET /email/sendUpdateEmailOtp', { email: family.email })).toBe('ADDRESS_UNCHANGED');
    expect((await family.me()).email).toBe(family.email);
  });

  test('a code sent for one parent does not work for another', async () => {
    const [family, other] = [await school.signUp(), await school.signUp()];
    const email = newEmail();
    const { demoCode } = await family.call('GET /email/sendUpdateEmailOtp', { email });
    expect(await other.send('PUT /parent/updateEmail', { email, otp: demoCode })).toMatchObject({
      status: 200,
      code: 'WRONG_CODE',
    });
  });

  test('an address that was given up earns no second scholarship', async () => {
    const family = await school.signUp();
    const between = newEmail();
    await changeEmail(family, between);
    await changeEmail(family, newEmail());
    school.setClock(61);
    for (const email of [family.email, between]) {
      const again = await Family.logIn(school.url, { email });
      expect(again.id).not.toBe(family.id);
      expect((await again.call('POST /acquiredCoupon/list')).total).toBe(0);
    }
  });
});

describe('in a real school with mail alone', () => {
  const sent: { to: string; subject: string; text: string }[] = [];
  const send = vi.fn(async (message) => void sent.push(message));
  const school = useSchool({ isDemo: false, services: { mail: { send } } });
  const lastCode = () => /\d{6}/.exec(sent.at(-1)!.text)![0];

  test("the code goes by mail alone, and the old address is told of a change, in the parent's language", async () => {
    const [email, next] = [newEmail(), newEmail()];
    expect(await school.visitor.call('GET /email/sendAuthOtp', { email })).toEqual({});
    const session = await school.visitor.call('POST /parent/auth/email-otp', {
      email,
      otp: lastCode(),
      locale: 'zh-TW',
    });
    const family = new Family(school.url, email, session as Family['session']);
    await family.call('GET /email/sendUpdateEmailOtp', { email: next });
    await family.call('PUT /parent/updateEmail', { email: next, otp: lastCode() });

    await startJobs(await school.context());
    await vi.waitFor(
      () => expect(sent.at(-1)).toMatchObject({ to: email, subject: '您的 Chalkbird 登入方式已變更' }),
      30_000,
    );
    expect(await family.refusal('POST /recharge/checkout/user', { parentEmail: next, amount: 50 })).toBe(
      'PAYMENT_NOT_CONFIGURED',
    );
  });

  test('a code that could not be sent is reported, and starts no countdown', async () => {
    const email = newEmail();
    send.mockRejectedValueOnce(new Error(`550 no mailbox ${email}`));
    expect(await school.visitor.refusal('GET /email/sendAuthOtp', { email })).toBe('CODE_NOT_SENT');
    expect(school.loggedErrors.splice(0)).toEqual([expect.not.stringContaining(email)]);
    expect(await school.visitor.refusal('GET /email/sendAuthOtp', { email })).toBeUndefined();
  });

  test('the missing channel says so, and the demo calls do not exist', async () => {
    expect(await school.visitor.call('GET /school/info')).toMatchObject({
      demo: null,
      channels: { email: true, mobile: false },
      payments: 'NONE',
    });
    expect(await school.visitor.refusal('GET /sms/sendAuthOtp', { countryCode: '86', mobile: '13912345678' })).toBe(
      'SMS_NOT_CONFIGURED',
    );
    for (const call of ['POST /demo/pay', 'POST /demo/finish', 'POST /demo/clock', 'GET /demo/checkout'] as const) {
      expect(await school.visitor.send(call)).toMatchObject({ status: 404, code: 'NO_SUCH_PATH' });
    }
  });
});
