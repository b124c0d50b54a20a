// Kept apart from the adapter, so that the payment page's view does not load the SDK.
import type { WeChatPayForm } from '../../../../contract/enums.ts';
import type { Browser } from '../../browser.ts';

export const FORMS: Record<Browser, WeChatPayForm> = { WECHAT: 'JSAPI', PHONE: 'H5', COMPUTER: 'NATIVE' };

export function pageOf(publicUrl: string, rechargeId: string): string {
  return `${publicUrl}/wechatPay/${rechargeId}`;
}
