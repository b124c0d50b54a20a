import { describe, expect, test } from 'vitest';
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

describe('in a real school with no providers', () => {
  const school = useSchool({ isDemo: false });

  test('each channel says that it is not set up, and the demo calls do not exist', async () => {
    const { visitor } = school;
    expect(await visitor.call('GET /school/info')).toMatchObject({
      demo: null,
      channels: { email: false, mobile: false },
      payments: 'NONE',
    });
    expect(await visitor.refusal('GET /email/sendAuthOtp', { email: newEmail() })).toBe('EMAIL_NOT_CONFIGURED');
    expect(await visitor.refusal('GET /sms/sendAuthOtp', { countryCode: '86', mobile: '13912345678' })).toBe(
      'SMS_NOT_CONFIGURED',
    );
    for (const call of ['POST /demo/pay', 'POST /demo/finish', 'POST /demo/clock', 'GET /demo/checkout'] as const) {
      expect(await visitor.send(call)).toMatchObject({ status: 404, code: 'NO_SUCH_PATH' });
    }
  });
});
