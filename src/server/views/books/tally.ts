// Pure: a family's books from its first day up to a date. A month is the difference between two such tallies.
import { BOOK_MOVEMENTS, type BookMovement, type MoneyEntryKind } from '../../../contract/books.ts';
import type { Currency } from '../../../contract/enums.ts';
import { priceAsPaid } from '../../modules/credits/prices.ts';
import type { Span } from '../../modules/recharges/allot-use.ts';
import type { History, Purchase } from './histories.ts';
import { holdingsBefore, holdingsNow, type Holding } from './holdings.ts';

/** In cents. */
export type Figures = Record<BookMovement | 'owed' | 'returnedForUsed' | 'returnedForFrozen', number>;

export interface Tally {
  money: Partial<Record<Currency, Figures>>;
  /** In hundredths of a lesson. */
  gifts: { added: number; unused: number };
  unpriced: { added: number; unused: number };
}

export const NO_FIGURES: Figures = {
  ...{ moneyIn: 0, imported: 0, refunds: 0, charged: 0, writeOffs: 0, voids: 0 },
  ...{ owed: 0, returnedForUsed: 0, returnedForFrozen: 0 },
};

/** The figure that an entry's money belongs to. What a provider returned is shared out once its credit is known. */
const FIGURE_OF: Partial<Record<MoneyEntryKind, [BookMovement, 1 | -1]>> = {
  PAYMENT: ['moneyIn', 1],
  IMPORT: ['imported', 1],
  VOID: ['voids', -1],
  REFUND: ['refunds', -1],
  REFUND_FAILED: ['refunds', -1],
};

export function emptyTally(): Tally {
  return { money: {}, gifts: { added: 0, unused: 0 }, unpriced: { added: 0, unused: 0 } };
}

/** Adds a family to the tally, up to its history's cut-off date at `index`, or with no date up to now. */
export function addFamily(tally: Tally, history: History, index: number, date: Date | undefined): void {
  const figuresIn = (currency: Currency): Figures => (tally.money[currency] ??= { ...NO_FIGURES });
  const holdings = holdingsBefore(history, index, date);

  for (const purchase of history.purchases) {
    if (date && purchase.completedAt >= date) continue;
    const figures = figuresIn(purchase.currency);
    let returned = 0;
    for (const { rechargeId, at, kind, cents } of history.money) {
      if (rechargeId !== purchase.id || (date && at >= date)) continue;
      const [figure, sign] = FIGURE_OF[kind] ?? [];
      if (figure && sign) figures[figure] += sign * cents;
      else returned -= cents;
    }
    const holding = holdings.find((each) => each.purchase === purchase);
    if (!holding) continue;
    addUse(figures, holding, returned);
    tally.gifts.added += purchase.giftCredit;
    if (purchase.paid === 0) tally.unpriced.added += purchase.paidCredit;
  }

  for (const { purchase, unused, gift, openParts } of date ? holdings : holdingsNow(history)) {
    const inRefunds = openParts.reduce((sum, { cents }) => sum + cents, 0);
    figuresIn(purchase.currency).owed += priceAsPaid(purchase, unused) + inRefunds;
    tally.gifts.unused += gift;
    if (purchase.paid === 0) tally.unpriced.unused += unused;
  }
}

/** What the movements say is owed, less what was counted. */
export function differenceOf(figures: Figures): number {
  return BOOK_MOVEMENTS.reduce((sum, [movement, sign]) => sum + sign * figures[movement], 0) - figures.owed;
}

/** A refund is rounded down, so use is rounded up: the last lesson leaves no cent behind. */
export function priceOfUse(purchase: Purchase, { from, to }: Span): number {
  return priceAsPaid(purchase, purchase.paidCredit - from) - priceAsPaid(purchase, purchase.paidCredit - to);
}

function addUse(figures: Figures, holding: Holding, returned: number): void {
  const { purchase, used, debited, removed, unused, frozen, paidParts, openParts } = holding;
  const price = (credit: number): number => priceAsPaid(purchase, credit);
  const takenAway = debited.reduce((sum, span) => sum + priceOfUse(purchase, span), 0);
  // Unused credit may be in pieces, each rounded down by itself. No refund returns the cents lost between them.
  const pieces = [unused, removed, ...[...paidParts, ...openParts].map(({ credit }) => credit)];
  const oddCents =
    price(pieces.reduce((sum, piece) => sum + piece)) - pieces.reduce((sum, piece) => sum + price(piece), 0);
  figures.charged += priceOfUse(purchase, { from: 0, to: used }) - takenAway + oddCents;

  const refunded = Math.min(returned, price(removed));
  const undecided = Math.min(returned - refunded, price(frozen));
  figures.refunds += refunded;
  figures.writeOffs += takenAway + price(removed) - refunded;
  figures.returnedForFrozen += undecided;
  figures.returnedForUsed += returned - refunded - undecided;
}
