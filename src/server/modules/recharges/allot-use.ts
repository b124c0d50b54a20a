// Pure: which purchase's credit a family has used, and so what a refund can return.
import type { RechargeRow } from './recharges.ts';

/** A purchase, less what the school's refunds have taken or frozen of it. */
interface Lot {
  at: Date;
  paid: number;
  gift: number;
  /**
   * Credit frozen or removed after a refund or a dispute at the provider. It comes off the end of the purchase, gift
   * first.
   */
  withheld: number;
  /** Whether this is an upward adjustment of the balance by staff. */
  isAdjustment: boolean;
}

/** A downward adjustment of the balance by staff. */
export interface Debit {
  at: Date;
  credit: number;
  /** The credit that lessons had consumed before it. */
  lessonsBefore: number;
}

/** A stretch of credit, counted from the first that is used. */
export interface Span {
  from: number;
  to: number;
}

interface Unused<Item> {
  lot: Item;
  usedPaid: number;
  unusedPaid: number;
  unusedGift: number;
}

/** `taken` is the paid credit and the gift in the school's refunds, and what is withheld. */
export function lotOf(
  recharge: Pick<RechargeRow, 'type' | 'paidCredit' | 'giftCredit'> & { completedAt: Date },
  taken: Pick<Lot, 'paid' | 'gift' | 'withheld'>,
): Lot {
  return {
    at: recharge.completedAt,
    paid: recharge.paidCredit - taken.paid,
    gift: recharge.giftCredit - taken.gift,
    withheld: taken.withheld,
    isAdjustment: recharge.type === 'STAFF' && recharge.paidCredit === 0,
  };
}

/**
 * Lessons use the oldest purchase first, paid before gift. A debit takes gifts first, so that two adjustments that
 * cancel out leave the paid credit as it was, in either order. `consumed` includes the debits.
 */
export function allotUse<Item extends Lot>(purchases: Item[], debits: Debit[], consumed: number): Unused<Item>[] {
  const { lots, fromGifts } = takeDebits(purchases, debits);
  return useInOrder(lots, consumed - fromGifts);
}

/** For each purchase, the paid credit that debits took when no gift was left: whatever was next in line at the time. */
export function findDebited(purchases: Lot[], debits: Debit[]): Span[][] {
  const { lots, spans } = takeDebits(purchases, debits);
  const edges = spans.map(({ from, to }) => ({ before: useInOrder(lots, from), after: useInOrder(lots, to) }));
  return lots.map((_lot, index) =>
    edges.map(({ before, after }) => ({ from: before[index]?.usedPaid ?? 0, to: after[index]?.usedPaid ?? 0 })),
  );
}

function takeDebits<Item extends Lot>(
  purchases: Item[],
  debits: Debit[],
): { lots: Item[]; fromGifts: number; spans: Span[] } {
  const lots = purchases.map((lot) => ({ ...lot }));
  const spans: Span[] = [];
  let [fromGifts, fromPaid] = [0, 0];
  for (const { at, credit, lessonsBefore } of debits) {
    const earlier = useInOrder(
      lots.filter((lot) => lot.at <= at),
      lessonsBefore + fromPaid,
    ).reverse();
    const later = useInOrder(
      lots.filter((lot) => lot.at > at && lot.isAdjustment),
      0,
    );
    const inTurn = [
      ...earlier.filter(({ lot }) => lot.isAdjustment),
      ...earlier.filter(({ lot }) => !lot.isAdjustment),
    ];

    let left = credit;
    for (const { lot, unusedPaid, unusedGift } of [...inTurn, ...later]) {
      const taken = Math.min(left, lot.gift, unusedPaid + unusedGift);
      lot.gift -= taken;
      left -= taken;
    }
    fromGifts += credit - left;
    spans.push({ from: lessonsBefore + fromPaid, to: lessonsBefore + fromPaid + left });
    fromPaid += left;
  }
  return { lots, fromGifts, spans };
}

function useInOrder<Item extends Lot>(lots: Item[], credit: number): Unused<Item>[] {
  let toCover = Math.max(0, credit);
  return lots.map((lot) => {
    const usable = lot.paid + lot.gift - lot.withheld;
    const used = Math.min(usable, toCover);
    toCover -= used;
    const unusedPaid = Math.max(0, Math.min(lot.paid, usable) - used);
    return { lot, usedPaid: Math.min(used, lot.paid), unusedPaid, unusedGift: usable - used - unusedPaid };
  });
}
