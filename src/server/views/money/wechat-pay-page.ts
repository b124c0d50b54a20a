import QRCode from 'qrcode';
import type { WeChatPayOrder, WeChatPayPage } from '../../../contract/api.ts';
import type { WeChatPayForm } from '../../../contract/enums.ts';
import { fromHundredths } from '../../modules/credits/prices.ts';
import { getWeChatPayRecharge } from '../../modules/recharges/wechat-pay.ts';
import type { Browser } from '../../platform/browser.ts';
import { before, MINUTE } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { FORMS, pageOf } from '../../platform/payments/wechat-pay/forms.ts';

/** How long an order is reused: a little less than WeChat Pay allows, so that the parent has time to pay. */
const FRESH_MINUTES: Record<WeChatPayForm, number> = { JSAPI: 110, H5: 4, NATIVE: 110 };

export async function viewWeChatPayPage(ctx: Context, id: string, browser: Browser): Promise<WeChatPayPage> {
  const { recharge, checkout, isPayable } = await getWeChatPayRecharge(ctx, id);
  const { form: placedForm, token, placedAt } = checkout;
  const form = browser === 'WECHAT' && !ctx.wechat ? null : FORMS[browser];
  const isFresh = placedForm && placedAt && placedAt > before(ctx.now, FRESH_MINUTES[placedForm] * MINUTE);
  const isOfUse = isPayable && isFresh && token && (placedForm === form || placedForm === 'NATIVE');
  return {
    status: recharge.status,
    lessons: fromHundredths(recharge.paidCredit + recharge.giftCredit),
    paid: fromHundredths(recharge.paid),
    currency: recharge.currency,
    minutesLeft: isPayable ? Math.ceil((checkout.expiresAt.getTime() - ctx.now.getTime()) / MINUTE) : null,
    form,
    placedForm,
    order: isOfUse ? await presentOrder(placedForm, token, pageOf(ctx.publicUrl, id)) : null,
  };
}

async function presentOrder(form: WeChatPayForm, token: string, page: string): Promise<WeChatPayOrder> {
  switch (form) {
    case 'JSAPI':
      return { form, request: JSON.parse(token) as Record<string, string> };
    case 'H5': {
      const url = new URL(token);
      url.searchParams.set('redirect_url', `${page}?started=true`);
      return { form, url: url.href };
    }
    case 'NATIVE':
      return { form, qrCode: await QRCode.toDataURL(token, { scale: 8 }) };
  }
}
