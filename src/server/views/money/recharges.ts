import type { ParentContext } from '../../modules/accounts/sessions.ts';
import type { Parsed, Recharge, RechargeCard } from '../../../contract/api.ts';
import { priceOf } from '../../../contract/card-price.ts';
import type { Language } from '../../../contract/enums.ts';
import { fromHundredths, priceOfCredit } from '../../modules/credits/prices.ts';
import type { CardRow } from '../../modules/recharges/cards.ts';
import { isUnpaid } from '../../modules/recharges/checkouts.ts';
import { claimStatusOf } from '../../modules/recharges/claims.ts';
import { getRecharge, type RechargeRow } from '../../modules/recharges/recharges.ts';
import type { Context } from '../../platform/context.ts';
import { providerOf } from '../../platform/payments/providers.ts';
import { say } from '../../platform/texts/localized.ts';
import { fetchPage, mapPage, matching, type Page } from '../paging.ts';
import { shown } from '../wording.ts';

export function presentCard(ctx: Context, card: CardRow, language: Language): RechargeCard {
  const credit = card.lessons + card.award;
  return {
    id: card.id,
    name: say(card.name, language),
    type: card.type,
    unit: card.unit,
    lessons: fromHundredths(card.lessons),
    award: fromHundredths(card.award),
    price: fromHundredths(card.price),
    discountPrice: card.discountPrice === null ? null : fromHundredths(card.discountPrice),
    totalValue: fromHundredths(priceOfCredit(credit, ctx.settings.listPrice)),
    lessonPrice: fromHundredths(Math.round((priceOf(card) * 100) / credit)),
    hot: card.hot,
    recommended: card.recommended,
    currency: ctx.settings.currency,
  };
}

export async function viewRecharge(ctx: ParentContext, id: string): Promise<Recharge> {
  return presentRecharge(ctx, await getRecharge(ctx, id, ctx.viewer.id));
}

export async function viewRechargePage(
  ctx: ParentContext,
  request: Parsed<'POST /recharge/list'>,
): Promise<Page<Recharge>> {
  const query = ctx.db
    .selectFrom('recharges')
    .selectAll()
    .where('parentId', '=', ctx.viewer.id)
    .where(matching(request.filters ?? {}));
  const page = await fetchPage(query, request, {
    columns: { createdDateTime: 'createdAt' },
    newestBy: 'createdDateTime',
    id: 'id',
  });
  return mapPage(page, (recharge) => presentRecharge(ctx, recharge));
}

export function presentRecharge(ctx: ParentContext, recharge: RechargeRow): Recharge {
  const { language } = ctx.viewer;
  const isPayable = isUnpaid(recharge) && providerOf(ctx, recharge) !== undefined;
  return {
    id: recharge.id,
    status: recharge.status,
    type: recharge.type,
    method: recharge.method,
    lessons: fromHundredths(recharge.paidCredit + recharge.giftCredit),
    giftLessons: fromHundredths(recharge.giftCredit),
    rechargeCardName: recharge.cardName && say(recharge.cardName, language),
    couponName: recharge.couponName && say(recharge.couponName, language),
    couponValue: recharge.couponValue === null ? null : fromHundredths(recharge.couponValue),
    paid: fromHundredths(recharge.paid),
    currency: recharge.currency,
    remark: recharge.remark,
    createdDateTime: shown(ctx, recharge.createdAt),
    completedDateTime: shown(ctx, recharge.completedAt),
    voidedDateTime: shown(ctx, recharge.voidedAt),
    stripeSessionUrl: isPayable ? recharge.checkoutUrl : null,
    returnTo: recharge.returnTo,
    claimStatus: claimStatusOf(recharge),
    provider: recharge.provider,
    sandbox: recharge.sandboxed,
    setAside: recharge.status === 'CREATED' && recharge.setAside,
    payableUntil: shown(ctx, isPayable ? recharge.payableUntil : null),
  };
}
