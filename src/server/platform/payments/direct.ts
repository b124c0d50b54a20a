import type { DirectAccount } from '../../../contract/api.ts';
import { after, MINUTE } from '../clock.ts';
import { randomText } from '../secrets.ts';
import type { Settings } from '../settings.ts';
import type { PaymentContext, Payments } from './payments.ts';

/** No two of these characters look alike, and there are no vowels to spell a word with. */
const REFERENCE_ALPHABET = '34679CDFHJKMNPRTWXY';
const REFERENCE_LENGTH = 6;

/**
 * A transfer to the school's own account. No provider can say whether it arrived, so this never reports a payment: the
 * parent claims it and staff confirm it. The checkout's id is the reference that the parent quotes.
 */
export const directPayments: Payments = {
  name: 'Direct payment',
  obstacle: (ctx) => (listAccounts(ctx.settings).length > 0 ? undefined : 'PAYMENT_NOT_CONFIGURED'),
  open: async (ctx, { rechargeId }) => ({
    checkoutId: await newReference(ctx),
    url: `${ctx.publicUrl}/recharged/${rechargeId}`,
    payableUntil: after(ctx.now, ctx.settings.checkoutMinutes * MINUTE),
  }),
  query: (ctx, { payableUntil }) => Promise.resolve({ state: ctx.now < payableUntil ? 'open' : 'expired' }),
  close: () => Promise.resolve({ state: 'expired' }),
};

export function listAccounts({ direct }: Pick<Settings, 'direct'>): DirectAccount[] {
  const { bankName, accountName, accountNumber } = direct;
  const bank = accountNumber ? { bankName, accountName, accountNumber } : null;
  const accounts: DirectAccount[] = [
    { method: 'WECHAT_PAY', qrCode: direct.wechatPayQrCode, bank: null },
    { method: 'ALIPAY', qrCode: direct.alipayQrCode, bank: null },
    { method: 'OTHERS', qrCode: direct.bankQrCode, bank },
  ];
  return accounts.filter((account) => account.qrCode ?? account.bank);
}

async function newReference(ctx: PaymentContext): Promise<string> {
  const reference = randomText(REFERENCE_ALPHABET, REFERENCE_LENGTH);
  const taken = await ctx.db.selectFrom('recharges').select('id').where('checkoutId', '=', reference).execute();
  return taken.length > 0 ? newReference(ctx) : reference;
}
