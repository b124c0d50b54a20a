import { AlipayRequestError, AlipaySdk } from 'alipay-sdk';
import type { AlipayConfig } from '../../config/config.ts';
import { formatInstant } from '../../zones.ts';

/** Just past `inTime`'s deadline, so that `inTime` reports the failure before the SDK hangs up. */
const HANG_UP_MS = 11_000;
/** These codes leave the outcome unknown: what was asked may have been done. */
const UNDECIDED = new Set(['ACQ.SYSTEM_ERROR', 'ACQ.DISCORDANT_REPEAT_REQUEST']);

const NO_TRADE = 'ACQ.TRADE_NOT_EXIST';
export const WRONG_PUBLIC_KEY = 'Alipay’s answer does not match the key in ALIPAY_PUBLIC_KEY_FILE.';

/** Alipay understood the call and did not carry it out. */
export interface Declined {
  declined: string;
  reason: string;
}

export function openSdk({ appId, privateKey, publicKey, apiUrl }: AlipayConfig): AlipaySdk {
  const { origin } = new URL(apiUrl);
  return new AlipaySdk({
    ...{ appId, privateKey, keyType: 'PKCS8', alipayPublicKey: publicKey },
    ...{ endpoint: origin, gateway: `${origin}/gateway.do`, timeout: HANG_UP_MS },
  });
}

/** Makes one call of API v3 about a trade. Rejects unless Alipay either carried it out or declined it. */
export async function askAlipay<Answer>(sdk: AlipaySdk, call: string, body: object): Promise<Answer | Declined> {
  try {
    return (await sdk.curl<Answer>('POST', `/v3/alipay/trade/${call}`, { body })).data;
  } catch (error) {
    if (!(error instanceof AlipayRequestError) || !error.code) throw error;
    const { code, message } = error;
    if (code.startsWith('ACQ.') && !UNDECIDED.has(code)) return { declined: code, reason: `${code}: ${message}` };
    // The SDK's own message quotes the whole answer, with the buyer's account.
    if (code === 'response-signature-verify-error') error.message = WRONG_PUBLIC_KEY;
    else error.message = `${code}: ${message}`;
    throw error;
  }
}

/** Undefined if Alipay has no such trade. */
export async function findAtAlipay<Answer extends object>(
  sdk: AlipaySdk,
  call: string,
  body: object,
): Promise<Answer | undefined> {
  const answer = await askAlipay<Answer>(sdk, call, body);
  if (!('declined' in answer)) return answer;
  if (answer.declined === NO_TRADE) return undefined;
  throw new Error(answer.reason);
}

/** Alipay reads every time as Beijing's. */
export function beijingTime(instant: Date): string {
  return formatInstant(instant, 'Asia/Shanghai').slice(0, 19).replace('T', ' ');
}

/** Alipay's numbers take letters, digits and underscores. */
export function numberOf(id: string): string {
  return id.replaceAll('-', '');
}

/** Undefined for a number that the school did not make. */
export function idOf(number: string): string | undefined {
  return /^([\da-f]{8})([\da-f]{4})([\da-f]{4})([\da-f]{4})([\da-f]{12})$/.exec(number)?.slice(1).join('-');
}

export function toYuan(fen: number): string {
  return (fen / 100).toFixed(2);
}

export function toFen(yuan: string | undefined): number {
  return Math.round(Number(yuan) * 100) || 0;
}
