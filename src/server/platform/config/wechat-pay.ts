import { SetupError } from '../setup-error.ts';
import { readPrivateKey, readPublicKey } from './key-file.ts';
import { together } from './together.ts';
import type { Variables } from './variables.ts';

export interface WeChatPayConfig {
  appId: string;
  /** Without the service account's secret no openid can be read, so nobody can pay inside WeChat. */
  hasAppSecret: boolean;
  merchantId: string;
  /** The serial number of the school's API certificate. */
  serial: string;
  privateKey: string;
  publicKeyId: string;
  publicKey: string;
  /** Decrypts notifications. */
  apiKey: string;
  apiUrl: string;
}

export function readWeChatPay(env: Variables): WeChatPayConfig | undefined {
  const given = together(env, {
    merchantId: 'WECHAT_PAY_MERCHANT_ID',
    serial: 'WECHAT_PAY_SERIAL',
    privateKey: 'WECHAT_PAY_PRIVATE_KEY_FILE',
    publicKeyId: 'WECHAT_PAY_PUBLIC_KEY_ID',
    publicKey: 'WECHAT_PAY_PUBLIC_KEY_FILE',
    apiKey: 'WECHAT_PAY_API_KEY',
  });
  if (!given) return undefined;
  const { WECHAT_APP_ID: appId, WECHAT_APP_SECRET: appSecret, WECHAT_PAY_API_URL: apiUrl } = env;
  if (!appId) throw new SetupError('WECHAT_APP_ID is not set: WECHAT_PAY_MERCHANT_ID needs it.');
  const privateKey = readPrivateKey('WECHAT_PAY_PRIVATE_KEY_FILE', given.privateKey);
  const publicKey = readPublicKey('WECHAT_PAY_PUBLIC_KEY_FILE', given.publicKey, privateKey);
  return { ...given, privateKey, publicKey, appId, hasAppSecret: appSecret !== undefined, apiUrl };
}
