// In each currency, the monthly books must add up, agree with what the test itself has counted, and never change a
// month that is over.
import type { BooksMonth, PaymentPage, Statement } from '../../src/contract/api.ts';
import { listPurchases } from '../../src/server/modules/recharges/unused-credit.ts';
import { hundredths, sum } from './choices.ts';
import { CURRENCIES, type Currency } from './counted-money.ts';
import type { World } from './world.ts';

type Figure = Exclude<keyof Statement, 'currency'>;

export async function booksFaults(world: World) {
  const { owner, school, families } = world;
  const ctx = await school.context();
  const [{ months }, { totals }, ...purchases] = await Promise.all([
    owner.call('GET /console/books'),
    owner.call('POST /console/payment/list', { size: 1 }),
    ...families.map(({ id }) => listPurchases(ctx, id)),
  ]);
  /** What refunds would return, were no lesson booked. */
  const refundable = (currency: Currency) =>
    sum(
      purchases.flat().filter((purchase) => purchase.currency === currency),
      ({ paid, paidCredit, unusedPaid }) => unusedPaid && Math.floor((paid * unusedPaid) / paidCredit),
    );
  return [
    ...closedMonthFaults(world, months),
    ...CURRENCIES.flatMap((currency) => [...currencyFaults(world, currency, months, totals, refundable(currency))]),
  ];
}

/** A currency that is new to the school joins the earlier months too, with nothing in it. */
function* closedMonthFaults({ closedMonths }: World, months: BooksMonth[]) {
  for (const { statements, ...month } of months.filter(({ isOpen }) => !isOpen)) {
    const used = statements.filter((each) => Object.values(each).some((figure) => Number(figure)));
    const read = JSON.stringify([month, used.sort((one, other) => one.currency.localeCompare(other.currency))]);
    if (!closedMonths.has(month.month)) closedMonths.set(month.month, read);
    if (closedMonths.get(month.month) !== read) yield `the books of ${month.month} have changed: ${read}`;
  }
}

function* currencyFaults(
  { money }: World,
  currency: Currency,
  months: BooksMonth[],
  totals: PaymentPage['totals'],
  refundable: number,
) {
  const cents = (month: BooksMonth | undefined, ...figures: Figure[]) =>
    sum(figures, (figure) => hundredths(month?.statements.find((each) => each.currency === currency)?.[figure] ?? 0));
  const overAll = (...figures: Figure[]) => sum(months, (month) => cents(month, ...figures));

  for (const [index, month] of months.entries()) {
    const end =
      cents(month, 'owedAtStart', 'moneyIn', 'imported') - cents(month, 'refunds', 'charged', 'writeOffs', 'voids');
    if (end !== cents(month, 'owedAtEnd') || cents(month, 'owedAtStart') !== cents(months[index - 1], 'owedAtEnd'))
      yield `the books of ${month.month} do not add up: ${JSON.stringify(month.statements)}`;
  }

  const { toRefund, ...moved } = money.totalsIn(currency);
  const counted = { ...moved, owed: toRefund + refundable };
  const found = {
    received: overAll('moneyIn'),
    voided: overAll('voids'),
    refunded: overAll('refunds'),
    chargedBack: overAll('returnedForUsed', 'returnedForFrozen'),
    // A disputed purchase has no refund to be compared with.
    owed: moved.chargedBack > 0 ? counted.owed : cents(months.at(-1), 'owedAtEnd'),
  };
  const [said, wanted] = [found, counted].map((figures) => JSON.stringify(figures));
  if (said !== wanted) yield `the books say ${said}, not ${wanted}, in ${currency}`;

  const net = hundredths(totals.find((total) => total.currency === currency)?.net ?? 0);
  if (net !== moved.received - moved.voided - moved.refunded - moved.chargedBack)
    yield `the list of payments sums to ${net} in ${currency}`;
}
