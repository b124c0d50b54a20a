import type { FamilyProfile, FlaggedPayment, LedgerEntry, Parsed } from '../../../contract/api.ts';
import { splitMobile } from '../../modules/accounts/addresses.ts';
import { getParent } from '../../modules/accounts/parents.ts';
import type { ParentContext } from '../../modules/accounts/sessions.ts';
import { getAccount } from '../../modules/credits/ledger.ts';
import { fromHundredths } from '../../modules/credits/prices.ts';
import { cityOf } from '../../platform/zone-names.ts';
import { viewLinkedTime } from '../accounts/parent.ts';
import { fetchPage, mapPage, type Page } from '../paging.ts';
import { shown } from '../wording.ts';

// What staff see of a family beyond its own app. The context's viewer is the family.

export async function viewFamily(ctx: ParentContext): Promise<FamilyProfile> {
  const { id, name, nickname, email, locale, zoneId, locked, ...parent } = await getParent(ctx, ctx.viewer.id);
  const { recharged, consumed, held, frozen } = await getAccount(ctx, id);
  return {
    ...{ id, name, nickname, email, locale, zoneId, locked },
    ...splitMobile(parent.mobile),
    zoneName: cityOf(zoneId, ctx.viewer.language),
    balanceLessons: fromHundredths(recharged - consumed),
    heldLessons: fromHundredths(held),
    frozenLessons: fromHundredths(frozen),
    deleted: parent.deletedAt !== null,
    wechatLinkedDateTime: await viewLinkedTime(ctx),
    createdDateTime: shown(ctx, parent.createdAt),
    now: shown(ctx, ctx.now),
  };
}

export async function viewLedgerPage(
  ctx: ParentContext,
  request: Omit<Parsed<'POST /console/family/ledger/list'>, 'familyId'>,
): Promise<Page<LedgerEntry>> {
  const query = ctx.db
    .selectFrom('creditEntries as entry')
    .leftJoin('recharges', 'recharges.id', 'entry.rechargeId')
    .leftJoin('arrangements', 'arrangements.id', 'entry.arrangementId')
    .leftJoin('students', 'students.id', 'arrangements.studentId')
    .select(['entry.id', 'kind', 'amount', 'entry.createdAt', 'students.nickname', 'startsAt'])
    .select((eb) => eb.fn.coalesce('entry.remark', 'recharges.remark').as('remark'))
    .where('entry.parentId', '=', ctx.viewer.id);
  const page = await fetchPage(query, request, { columns: { at: 'entry.createdAt' }, newestBy: 'at', id: 'entry.id' });
  return mapPage(page, ({ id, kind, amount, createdAt, remark, nickname, startsAt }) => ({
    id,
    kind,
    lessons: fromHundredths(amount),
    dateTime: shown(ctx, createdAt),
    remark,
    lesson: startsAt && { studentNickname: nickname ?? '', startDateTime: shown(ctx, startsAt) },
  }));
}

export async function viewFlaggedPayments(ctx: ParentContext): Promise<FlaggedPayment[]> {
  const rows = await ctx.db
    .selectFrom('recharges')
    .selectAll()
    .select((eb) =>
      eb
        .selectFrom('paymentReversals')
        .select((reversal) => reversal.fn.sum<number>('amount').as('sum'))
        .whereRef('paymentReversals.paymentId', '=', 'recharges.paymentId')
        .where('failed', '=', false)
        .where('settled', '=', false)
        .as('reversed'),
    )
    .where('parentId', '=', ctx.viewer.id)
    .where('flag', 'is not', null)
    .$narrowType<{ flag: FlaggedPayment['flag'] }>()
    .orderBy('createdAt')
    .execute();
  return rows.map(({ id, flag, currency, received, receivedCurrency, ...row }) => ({
    id,
    flag,
    currency,
    provider: row.provider,
    createdDateTime: shown(ctx, row.createdAt),
    paid: fromHundredths(row.paid),
    lessons: fromHundredths(row.paidCredit + row.giftCredit),
    frozenLessons: fromHundredths(row.frozenCredit),
    removedLessons: fromHundredths(row.removedCredit),
    received: received === null ? null : { amount: fromHundredths(received), currency: receivedCurrency ?? currency },
    reversed: fromHundredths(row.reversed ?? 0),
  }));
}
