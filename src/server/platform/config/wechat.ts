import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { SetupError } from '../setup-error.ts';
import type { Variables } from './variables.ts';

export interface WeChatConfig {
  appId: string;
  /**
   * Without the secret there is no WeChat login and no message, and the app id serves only WeChat Pay outside WeChat.
   */
  secret?: string;
  apiUrl: string;
  oauthUrl: string;
}

/** What WeChat fetches from the root of a domain before it lets the account use that domain. */
export interface DomainFile {
  name: string;
  text: string;
}

export function readWeChat(env: Variables): WeChatConfig | undefined {
  const { WECHAT_APP_ID: appId, WECHAT_APP_SECRET: secret } = env;
  if (secret && !appId) throw new SetupError('WECHAT_APP_ID is not set: WECHAT_APP_SECRET needs it.');
  return appId ? { appId, secret, apiUrl: env.WECHAT_API_URL, oauthUrl: env.WECHAT_OAUTH_URL } : undefined;
}

export function readDomainFile({ WECHAT_DOMAIN_FILE: path }: Variables): DomainFile | undefined {
  if (!path) return undefined;
  try {
    return { name: basename(path), text: readFileSync(path, 'utf8') };
  } catch (error) {
    throw new SetupError(`WECHAT_DOMAIN_FILE cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
}
