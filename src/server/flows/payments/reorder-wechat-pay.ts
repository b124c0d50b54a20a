import { checkoutOf } from '../../modules/recharges/checkouts.ts';
import { getWeChatPayRecharge } from '../../modules/recharges/wechat-pay.ts';
import type { Context } from '../../platform/context.ts';
import type { PayerDevice } from '../../platform/payments/payments.ts';
import { providerOf } from '../../platform/payments/providers.ts';
import { pageOf } from '../../platform/payments/wechat-pay/forms.ts';
import { Refusal } from '../../platform/refusal.ts';
import { askProvider } from './ask-provider.ts';

interface Request {
  id: string;
  state?: string;
  code?: string;
}

/**
 * Gives a checkout a new order that suits this browser. Inside WeChat an order names its payer, who may be anyone the
 * parent sent the page to. The first call there returns the address at which WeChat identifies the payer, and the
 * second brings back its code.
 */
export async function reorderWeChatPay(
  ctx: Context,
  { id, state = '0', code }: Request,
  device: Omit<PayerDevice, 'openid'>,
): Promise<string | null> {
  const { recharge, isPayable } = await getWeChatPayRecharge(ctx, id);
  const [reorder, checkout] = [providerOf(ctx, recharge)?.reorder, checkoutOf(ctx, recharge)];
  if (!isPayable || !reorder || !checkout) return null;

  let openid: string | undefined;
  if (device.browser === 'WECHAT') {
    if (!ctx.wechat) throw new Refusal('PROVIDER_WRONG_BROWSER');
    if (!code) return ctx.wechat.authorizeUrl(pageOf(ctx.publicUrl, id), state);
    openid = await askProvider(ctx, ctx.wechat.identify(code));
    if (!openid) throw new Refusal('PAYER_UNKNOWN');
  }
  await askProvider(ctx, reorder(ctx, checkout, { ...device, openid }));
  return null;
}
