import { resolve } from 'node:path';
import type { Currency } from '../../../contract/enums.ts';
import { SetupError } from '../setup-error.ts';
import { readPrivateKey, readPublicKey } from './key-file.ts';
import { together } from './together.ts';
import { listOf, VARIABLES, type Variables } from './variables.ts';
import { readWeChatPay, type WeChatPayConfig } from './wechat-pay.ts';
import { readDomainFile, readWeChat, type DomainFile, type WeChatConfig } from './wechat.ts';

export interface StripeConfig {
  secretKey: string;
  webhookSecret: string;
  apiUrl: string;
}
export interface AlipayConfig {
  appId: string;
  privateKey: string;
  /** Alipay's public key. */
  publicKey: string;
  apiUrl: string;
}
export interface TwilioConfig {
  accountSid: string;
  authToken: string;
  from: string;
  apiUrl: string;
}
export interface AlibabaConfig {
  keyId: string;
  keySecret: string;
  signName: string;
  /** By the kind of message. */
  templates: Partial<Record<string, string>>;
  apiUrl: string;
}

export interface TurnConfig {
  urls: string[];
  secret: string;
  /** All sound and video go through the relay, even where a direct path exists. */
  isOnly: boolean;
}

export interface Config {
  port: number;
  host: string;
  publicUrl: string;
  dataDir: string;
  databaseUrl?: string;
  trustProxy: boolean;
  corsOrigins: string[];
  rateLimit: number;
  logLevel?: string;
  metrics?: { host: string; port: number };
  demoNow?: Date;
  demoCurrency?: Currency;
  turn?: TurnConfig;
  smtp?: { url: string; from: string };
  alipay?: AlipayConfig;
  stripe?: StripeConfig;
  sms?: { countries: string[]; twilio?: TwilioConfig; alibaba?: AlibabaConfig };
  wechat?: WeChatConfig;
  wechatDomainFile?: DomainFile;
  wechatPay?: WeChatPayConfig;
}

/** An empty variable counts as unset. A bad value is named but not repeated, since it may hold a password. */
export function readConfig(environment: NodeJS.ProcessEnv): Config {
  const given = Object.entries(environment).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const parsed = VARIABLES.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    throw new SetupError(
      parsed.error.issues.map((issue) => `${String(issue.path[0])} is not valid: ${issue.message}.`).join('\n'),
    );
  }
  const env = parsed.data;
  const smtp = together(env, { url: 'SMTP_URL', from: 'MAIL_FROM' });
  const stripe = together(env, { secretKey: 'STRIPE_SECRET_KEY', webhookSecret: 'STRIPE_WEBHOOK_SECRET' });
  return {
    port: env.PORT,
    host: env.HOST,
    publicUrl: new URL(env.PUBLIC_URL ?? `http://${reachable(env.HOST)}:${env.PORT}`).origin,
    dataDir: resolve(env.DATA_DIR),
    databaseUrl: env.DATABASE_URL,
    trustProxy: env.TRUST_PROXY === 'true',
    corsOrigins: listOf(env.CORS_ORIGINS).map((origin) => new URL(origin).origin),
    rateLimit: env.RATE_LIMIT,
    logLevel: env.LOG_LEVEL,
    metrics: env.METRICS_PORT ? { host: env.METRICS_HOST, port: env.METRICS_PORT } : undefined,
    demoNow: env.DEMO_NOW ? new Date(env.DEMO_NOW) : undefined,
    demoCurrency: env.DEMO_CURRENCY,
    turn: readTurn(env),
    smtp,
    alipay: readAlipay(env),
    stripe: stripe && { ...stripe, apiUrl: env.STRIPE_API_URL },
    sms: readSms(env),
    wechat: readWeChat(env),
    wechatDomainFile: readDomainFile(env),
    wechatPay: readWeChatPay(env),
  };
}

function readTurn(env: Variables): TurnConfig | undefined {
  const given = together(env, { urls: 'TURN_URLS', secret: 'TURN_SECRET' });
  const isOnly = env.TURN_ONLY === 'true';
  if (isOnly && !given) throw new SetupError('TURN_URLS is not set: TURN_ONLY needs it. Set both, or neither.');
  return given && { urls: listOf(given.urls), secret: given.secret, isOnly };
}

function readAlipay(env: Variables): AlipayConfig | undefined {
  const given = together(env, {
    appId: 'ALIPAY_APP_ID',
    privateKey: 'ALIPAY_PRIVATE_KEY_FILE',
    publicKey: 'ALIPAY_PUBLIC_KEY_FILE',
  });
  if (!given) return undefined;
  const privateKey = readPrivateKey('ALIPAY_PRIVATE_KEY_FILE', given.privateKey);
  const publicKey = readPublicKey('ALIPAY_PUBLIC_KEY_FILE', given.publicKey, privateKey);
  return { appId: given.appId, privateKey, publicKey, apiUrl: env.ALIPAY_API_URL };
}

function readSms(env: Variables): Config['sms'] {
  const twilio = together(env, {
    accountSid: 'TWILIO_ACCOUNT_SID',
    authToken: 'TWILIO_AUTH_TOKEN',
    from: 'TWILIO_FROM',
  });
  const alibaba = together(env, {
    keyId: 'ALIBABA_SMS_KEY_ID',
    keySecret: 'ALIBABA_SMS_KEY_SECRET',
    signName: 'ALIBABA_SMS_SIGN_NAME',
    code: 'ALIBABA_SMS_CODE_TEMPLATE',
  });
  const countries = listOf(env.SMS_COUNTRIES ?? (alibaba && !twilio ? 'CN' : ''));
  if (twilio && countries.length === 0)
    throw new SetupError('SMS_COUNTRIES is not set: Twilio needs it. Give ISO countries such as US,GB.');

  const unserved = countries.find((country) => !(country === 'CN' ? alibaba : twilio));
  if (unserved) {
    const provider = unserved === 'CN' ? 'ALIBABA_SMS_KEY_ID' : 'TWILIO_ACCOUNT_SID';
    throw new SetupError(
      `SMS_COUNTRIES lists ${unserved}, which needs ${provider} and its companions. Set them, or take it off the list.`,
    );
  }
  if (countries.length === 0) return undefined;
  return {
    countries,
    twilio: twilio && { ...twilio, apiUrl: env.TWILIO_API_URL },
    alibaba: alibaba && {
      ...alibaba,
      apiUrl: env.ALIBABA_SMS_API_URL,
      templates: {
        code: alibaba.code,
        addressChanged: env.ALIBABA_SMS_ADDRESS_CHANGED_TEMPLATE,
        reminder: env.ALIBABA_SMS_REMINDER_TEMPLATE,
        cancellation: env.ALIBABA_SMS_CANCELLATION_TEMPLATE,
        substitute: env.ALIBABA_SMS_SUBSTITUTE_TEMPLATE,
        move: env.ALIBABA_SMS_MOVE_TEMPLATE,
        lowCredit: env.ALIBABA_SMS_LOW_CREDIT_TEMPLATE,
        suspension: env.ALIBABA_SMS_SUSPENSION_TEMPLATE,
        announcement: env.ALIBABA_SMS_ANNOUNCEMENT_TEMPLATE,
        placeOffered: env.ALIBABA_SMS_PLACE_OFFERED_TEMPLATE,
      },
    },
  };
}

function reachable(host: string): string {
  if (host === '0.0.0.0' || host === '::') return '127.0.0.1';
  return host.includes(':') ? `[${host}]` : host;
}
