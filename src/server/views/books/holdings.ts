// Pure: what had become of each purchase's credit, by the rule that prices a refund.
import { allotUse, findDebited, lotOf, type Debit, type Span } from '../../modules/recharges/allot-use.ts';
import type { History, Part, Purchase } from './histories.ts';

/** A purchase's credit, by what became of it. */
export interface Holding {
  purchase: Purchase;
  /** Paid credit that lessons used or staff took away. */
  used: number;
  /** The parts of `used` that staff took away. */
  debited: Span[];
  /** Paid credit that staff removed after a refund or a dispute at the provider. */
  removed: number;
  /** Paid credit that is still in the balance, in no refund. */
  unused: number;
  /** The part of `unused` that is frozen until staff decide on a refund or a dispute at the provider. */
  frozen: number;
  /** Gifts that are still in the balance. */
  gift: number;
  /** The parts of the school's own refunds that are paid, and those whose credit is still in the balance. */
  paidParts: Part[];
  openParts: Part[];
}

type State = Pick<Holding, 'purchase' | 'paidParts' | 'openParts'> & { frozenCredit: number; removedCredit: number };

/** The holdings by the entries before `date`, the history's cut-off date at `index`. With no date, by all entries. */
export function holdingsBefore(history: History, index: number, date: Date | undefined): Holding[] {
  const isPast = (at: Date | null): boolean => at !== null && (!date || at < date);
  const states = history.purchases
    .filter(({ completedAt, voidedAt }) => isPast(completedAt) && !isPast(voidedAt))
    .map((purchase) => {
      const isOfPurchase = ({ rechargeId, at }: { rechargeId: string; at: Date }) =>
        rechargeId === purchase.id && isPast(at);
      const removedBy = (id: string | null) =>
        creditOf(history.removals.filter((each) => isOfPurchase(each) && each.partId === id));
      const parts = history.parts.filter(
        ({ rechargeId, askedAt: at, releasedAt }) => isOfPurchase({ rechargeId, at }) && !isPast(releasedAt),
      );
      return {
        purchase,
        paidParts: parts.filter(({ id }) => removedBy(id) > 0),
        openParts: parts.filter(({ id }) => removedBy(id) <= 0),
        frozenCredit: creditOf(history.freezes.filter(isOfPurchase)),
        removedCredit: removedBy(null),
      };
    });
  const debits = history.debits.filter(({ at }) => isPast(at));
  return allot(states, debits, creditOf(history.lessons.filter(({ period }) => period <= index)) + creditOf(debits));
}

/** The holdings by the running totals of the account, the recharges and the refunds, as a refund's quote reads them. */
export function holdingsNow(history: History): Holding[] {
  const states = history.purchases
    .filter(({ status }) => status === 'COMPLETED')
    .map((purchase) => {
      const parts = history.parts.filter(
        ({ rechargeId, status }) => rechargeId === purchase.id && status !== 'RELEASED',
      );
      const paidParts = parts.filter(({ status }) => status === 'PAID');
      return {
        purchase,
        paidParts,
        openParts: parts.filter(({ status }) => status !== 'PAID'),
        frozenCredit: purchase.frozenCredit,
        removedCredit: purchase.removedCredit - creditOf(paidParts) - giftOf(paidParts),
      };
    });
  return allot(states, history.debits, history.consumed);
}

function allot(states: State[], debits: Debit[], consumed: number): Holding[] {
  const lots = states.map((state) => {
    const parts = [...state.paidParts, ...state.openParts];
    const taken = { paid: creditOf(parts), gift: giftOf(parts), withheld: state.frozenCredit + state.removedCredit };
    return { state, ...lotOf(state.purchase, taken) };
  });
  const debited = findDebited(lots, debits);
  return allotUse(lots, debits, consumed).map(({ lot, usedPaid, unusedPaid, unusedGift }, index) => {
    const { purchase, paidParts, openParts, frozenCredit, removedCredit } = lot.state;
    // Removed credit comes off the end of a purchase, its gift first.
    const removed = Math.max(0, removedCredit - lot.gift);
    const frozen = Math.max(0, lot.withheld - lot.gift) - removed;
    const gift = unusedGift + frozenCredit - frozen + giftOf(openParts);
    const paid = { used: usedPaid, debited: debited[index] ?? [], removed, unused: unusedPaid + frozen, frozen };
    return { purchase, ...paid, gift, paidParts, openParts };
  });
}

function creditOf(items: { credit: number }[]): number {
  return items.reduce((sum, { credit }) => sum + credit, 0);
}

function giftOf(parts: Part[]): number {
  return parts.reduce((sum, { gift }) => sum + gift, 0);
}
