import { isSupportedCountry } from 'libphonenumber-js/mobile';
import { z } from 'zod';
import { CURRENCIES } from '../../../contract/enums.ts';

export function listOf(text = ''): string[] {
  return text.split(/\s*,\s*/).filter(Boolean);
}

function isOrigin(text: string): boolean {
  return /^https?:\/\/[^/?#@]+\/?$/.test(text) && URL.canParse(text);
}

/** A browser refuses the whole list of TURN URLs if one of them is wrong. */
function isTurnUrl(text: string): boolean {
  const [, address] =
    /^turns?:((?:[\w.-]+|\[[\da-f:]+\])(?::[1-9]\d*)?)(?:\?transport=(?:udp|tcp))?$/i.exec(text) ?? [];
  return address !== undefined && URL.canParse(`http://${address}`);
}

const port = z
  .string()
  .refine(
    (text) => /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= 65535,
    'give a whole number from 1 to 65535',
  )
  .transform(Number);
const host = z.string().regex(/^[\w.:-]+$/, 'give an address to listen on, such as 127.0.0.1 or 0.0.0.0');
const origin = (example: string): z.ZodString =>
  z.string().refine(isOrigin, `give an address with no path, such as ${example}`);
const secret = z.string().regex(/^[!-~]+$/, 'give it as the provider shows it, with no spaces');

/** Every variable that the server reads. Each rule's error message says how to fix the value. */
export const VARIABLES = z.object({
  PORT: port.default(3000),
  HOST: host.default('127.0.0.1'),
  PUBLIC_URL: origin('https://school.example').optional(),
  DATA_DIR: z.string().default('chalkbird-data'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'give a URL such as postgres://user:password@host/database')
    .optional(),
  TRUST_PROXY: z.enum(['true', 'false'], 'give true or false').default('false'),
  CORS_ORIGINS: z
    .string()
    .refine(
      (list) => listOf(list).every(isOrigin),
      'give origins such as https://app.school.example, separated by commas',
    )
    .optional(),
  RATE_LIMIT: z
    .string()
    .regex(/^[1-9]\d{0,8}$/, 'give the calls a minute that one IP address may make')
    .transform(Number)
    .default(1200),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent'], 'give debug, info, warn, error or silent').optional(),
  METRICS_PORT: port.optional(),
  METRICS_HOST: host.default('127.0.0.1'),
  DEMO_NOW: z.iso
    .datetime({ offset: true, error: 'give an instant such as 2027-01-06T10:00:00+08:00' })
    .refine((now) => now >= '2000' && now < '2100', 'give a year from 2000 to 2099')
    .optional(),
  DEMO_CURRENCY: z.enum(CURRENCIES, `give one of ${CURRENCIES.join(', ')}`).optional(),

  TURN_URLS: z
    .string()
    .refine(
      (list) => listOf(list).length > 0 && listOf(list).every(isTurnUrl),
      'give addresses such as turn:turn.school.example:3478?transport=udp, separated by commas',
    )
    .optional(),
  TURN_SECRET: z
    .string()
    .regex(/^[!-~]+$/, "give coturn's static-auth-secret, with no spaces")
    .optional(),
  TURN_ONLY: z.enum(['true', 'false'], 'give true or false').default('false'),

  SMTP_URL: z
    .url({ protocol: /^smtps?$/, error: 'give a URL such as smtps://user:password@mail.example:465' })
    .optional(),
  MAIL_FROM: z
    .string()
    .regex(/^[^\r\n]*\S@\S[^\r\n]*$/, 'give a sender such as "Our School <hello@school.example>"')
    .optional(),

  ALIPAY_APP_ID: z.string().regex(/^\d+$/, "give the application's APPID, which is all digits").optional(),
  ALIPAY_PRIVATE_KEY_FILE: z.string().optional(),
  ALIPAY_PUBLIC_KEY_FILE: z.string().optional(),
  ALIPAY_API_URL: origin('https://openapi.alipay.com').default('https://openapi.alipay.com'),

  STRIPE_SECRET_KEY: z
    .string()
    .regex(/^[sr]k_[!-~]+$/, 'give the secret or restricted key, which begins with sk_ or rk_')
    .optional(),
  STRIPE_WEBHOOK_SECRET: z
    .string()
    .regex(/^whsec_[!-~]+$/, "give the webhook's signing secret, which begins with whsec_")
    .optional(),
  STRIPE_API_URL: origin('https://api.stripe.com').default('https://api.stripe.com'),

  WECHAT_APP_ID: z
    .string()
    .regex(/^wx[\w-]+$/, "give the service account's AppID, which begins with wx")
    .optional(),
  WECHAT_APP_SECRET: secret.optional(),
  WECHAT_DOMAIN_FILE: z
    .string()
    .regex(
      /(^|[/\\])MP_verify_\w+\.txt$/,
      'give the path of the file MP_verify_….txt, under the name that WeChat gave it',
    )
    .optional(),
  WECHAT_API_URL: origin('https://api.weixin.qq.com').default('https://api.weixin.qq.com'),
  WECHAT_OAUTH_URL: origin('https://open.weixin.qq.com').default('https://open.weixin.qq.com'),

  WECHAT_PAY_MERCHANT_ID: z.string().regex(/^\d+$/, "give the merchant account's number, in digits").optional(),
  WECHAT_PAY_SERIAL: z
    .string()
    .regex(/^[\dA-F]+$/i, "give the API certificate's serial number, which has only digits and the letters A to F")
    .optional(),
  WECHAT_PAY_PRIVATE_KEY_FILE: z.string().optional(),
  WECHAT_PAY_PUBLIC_KEY_ID: z
    .string()
    .regex(/^PUB_KEY_ID_\w+$/, "give the id of WeChat Pay's public key, which begins with PUB_KEY_ID_")
    .optional(),
  WECHAT_PAY_PUBLIC_KEY_FILE: z.string().optional(),
  WECHAT_PAY_API_KEY: z
    .string()
    .regex(/^[!-~]{32}$/, 'give the APIv3 key, which has 32 characters')
    .optional(),
  WECHAT_PAY_API_URL: origin('https://api.mch.weixin.qq.com').default('https://api.mch.weixin.qq.com'),

  SMS_COUNTRIES: z
    .string()
    .toUpperCase()
    .refine(
      (list) => listOf(list).every((country) => isSupportedCountry(country)),
      'give ISO countries such as CN,US,GB',
    )
    .optional(),
  TWILIO_ACCOUNT_SID: z
    .string()
    .regex(/^AC\w+$/, "give the account's SID, which begins with AC")
    .optional(),
  TWILIO_AUTH_TOKEN: secret.optional(),
  TWILIO_FROM: z
    .string()
    .regex(/^(\+\d+|MG\w+)$/, 'give a number such as +12025550100, or a messaging service SID')
    .optional(),
  TWILIO_API_URL: origin('https://api.twilio.com').default('https://api.twilio.com'),
  ALIBABA_SMS_KEY_ID: secret.optional(),
  ALIBABA_SMS_KEY_SECRET: secret.optional(),
  ALIBABA_SMS_SIGN_NAME: z.string().optional(),
  ALIBABA_SMS_CODE_TEMPLATE: secret.optional(),
  ALIBABA_SMS_ADDRESS_CHANGED_TEMPLATE: secret.optional(),
  ALIBABA_SMS_REMINDER_TEMPLATE: secret.optional(),
  ALIBABA_SMS_CANCELLATION_TEMPLATE: secret.optional(),
  ALIBABA_SMS_SUBSTITUTE_TEMPLATE: secret.optional(),
  ALIBABA_SMS_MOVE_TEMPLATE: secret.optional(),
  ALIBABA_SMS_LOW_CREDIT_TEMPLATE: secret.optional(),
  ALIBABA_SMS_SUSPENSION_TEMPLATE: secret.optional(),
  ALIBABA_SMS_ANNOUNCEMENT_TEMPLATE: secret.optional(),
  ALIBABA_SMS_PLACE_OFFERED_TEMPLATE: secret.optional(),
  ALIBABA_SMS_API_URL: origin('https://dysmsapi.aliyuncs.com').default('https://dysmsapi.aliyuncs.com'),
});

export type Variables = z.output<typeof VARIABLES>;
