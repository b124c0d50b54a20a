import { Client } from '../client.ts';
import { Family, newEmail, type SignUp } from '../family.ts';
import { fakeAlibaba, fakeTwilio } from './sms.ts';
import { startSmtp } from './smtp.ts';
import { fakeStripe } from './stripe.ts';

/** Everything that a real school talks to, on loopback. */
export async function startProviders() {
  const [stripe, smtp, twilio, alibaba] = await Promise.all([fakeStripe(), startSmtp(), fakeTwilio(), fakeAlibaba()]);
  return {
    ...{ stripe, smtp, twilio, alibaba },
    env: { ...stripe.env, ...smtp.env, ...twilio.env, ...alibaba.env, SMS_COUNTRIES: 'CN,US,AU' },
    close: () => [stripe, smtp, twilio, alibaba].forEach((provider) => provider.close()),
    /** With the code that came by mail, and a child. */
    async signUp(url: string, { email = newEmail(), ...hints }: Omit<SignUp, 'child' | 'lessons'> = {}) {
      const visitor = new Client(url);
      await visitor.call('GET /email/sendAuthOtp', { email });
      const session = await visitor.call('POST /parent/auth/email-otp', {
        email,
        otp: smtp.codeFor(email),
        zoneId: 'Asia/Shanghai',
        ...hints,
      });
      const family = new Family(url, email, session as Family['session']);
      family.childId = (await family.addChild()).id;
      return family;
    },
  };
}
