import { z } from 'zod';
import type { EndpointTable } from '../endpoint.ts';
import { CURRENCIES, RECHARGE_STATUSES, WECHAT_PAY_FORMS } from '../enums.ts';
import { byId, id, optional } from '../fields.ts';

/** Like any provider's page, this one needs no login: WeChat may send the parent back to a different browser. */
const payPage = { access: 'public', added: true } as const;

const order = z.discriminatedUnion('form', [
  /** `request` is the argument of the bridge's `getBrandWCPayRequest`. */
  z.object({ form: z.literal('JSAPI'), request: z.record(z.string(), z.string()) }),
  /** WeChat Pay refuses a visit to `url` that has no Referer. */
  z.object({ form: z.literal('H5'), url: z.string() }),
  /** `qrCode` is a PNG, as a data URL. */
  z.object({ form: z.literal('NATIVE'), qrCode: z.string() }),
]);
export type WeChatPayOrder = z.infer<typeof order>;

const page = z.object({
  status: z.enum(RECHARGE_STATUSES),
  lessons: z.number(),
  paid: z.number(),
  currency: z.enum(CURRENCIES),
  /** Null once the checkout cannot be paid. */
  minutesLeft: z.int().nullable(),
  /** What suits the caller's browser, if anything does, and what the last order was placed for. */
  form: z.enum(WECHAT_PAY_FORMS).nullable(),
  placedForm: z.enum(WECHAT_PAY_FORMS).nullable(),
  /** The last order, if it is fresh and of use in this browser. A QR code is of use in any. */
  order: order.nullable(),
});
export type WeChatPayPage = z.infer<typeof page>;

export const weChatPayEndpoints = {
  'GET /recharge/wechatPay': {
    summary: 'What the WeChat Pay page of a recharge shows; an open one is checked with WeChat Pay first',
    ...payPage,
    input: byId,
    output: page,
  },
  'POST /recharge/wechatPay/order': {
    summary:
      "Replace a recharge's order with one for this browser. Inside WeChat, go to authorizeUrl first, and send its code",
    ...payPage,
    input: z.object({
      id,
      /** Comes back beside the code. */
      state: optional(z.string().regex(/^[A-Za-z\d]{1,128}$/)),
      code: optional(z.string().regex(/^[!-~]{1,256}$/)),
    }),
    output: page.extend({ authorizeUrl: z.string().nullable() }),
  },
} as const satisfies EndpointTable;
