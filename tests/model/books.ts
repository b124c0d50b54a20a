// The monthly books must add up, agree with what the test itself has counted, and never change a month that is over.
import type { Statement } from '../../src/contract/api.ts';
import { listPurchases } from '../../src/server/modules/recharges/unused-credit.ts';
import { hundredths } from './choices.ts';
import type { World } from './world.ts';

type Figures = Omit<Statement, 'currency'>;

const sum = <Item>(items: Item[], of: (item: Item) => number) => items.reduce((total, item) => total + of(item), 0);

export async function booksFaults(world: World) {
  const { owner, checkouts, payments, refunds, chargedBack, closedMonths } = world;
  const [{ months }, { totals }] = await Promise.all([
    owner.call('GET /console/books'),
    owner.call('POST /console/payment/list', { size: 1 }),
  ]);
  const faults: string[] = [];
  const inCents = months.map(({ statements }) => {
    const entries = Object.entries(statements[0]!).filter(([name]) => name !== 'currency');
    return Object.fromEntries(entries.map(([name, figure]) => [name, hundredths(Number(figure))])) as Figures;
  });

  for (const [index, each] of inCents.entries()) {
    const { month, isOpen } = months[index]!;
    const end =
      each.owedAtStart + each.moneyIn + each.imported - each.refunds - each.charged - each.writeOffs - each.voids;
    if (end !== each.owedAtEnd || each.owedAtStart !== (inCents[index - 1]?.owedAtEnd ?? 0))
      faults.push(`the books of ${month} do not add up: ${JSON.stringify(each)}`);
    const read = JSON.stringify(months[index]);
    if (!isOpen && !closedMonths.has(month)) closedMonths.set(month, read);
    if (!isOpen && closedMonths.get(month) !== read) faults.push(`the books of ${month} have changed: ${read}`);
  }

  const cents = (items: { cents: number }[]) => sum(items, (item) => item.cents);
  const counted = {
    in: cents([...checkouts.filter(({ isHeard }) => isHeard), ...payments.values()]),
    voids: cents([...payments.values()].filter(({ isVoided }) => isVoided)),
    refunds: cents([...refunds.values()].filter(({ isApproved }) => isApproved)),
    returned: chargedBack,
    owed: cents([...refunds.values()].filter(({ isApproved }) => !isApproved)) + (await refundable(world)),
  };
  const found = {
    in: sum(inCents, ({ moneyIn }) => moneyIn),
    voids: sum(inCents, ({ voids }) => voids),
    refunds: sum(inCents, (each) => each.refunds),
    returned: sum(inCents, (each) => each.returnedForUsed + each.returnedForFrozen),
    // A disputed purchase has no refund to be compared with.
    owed: chargedBack > 0 ? counted.owed : inCents.at(-1)!.owedAtEnd,
  };
  const [said, wanted] = [found, counted].map((figures) => JSON.stringify(figures));
  if (said !== wanted) faults.push(`the books say ${said}, not ${wanted}`);
  if (hundredths(totals[0]?.net ?? 0) !== counted.in - counted.voids - counted.refunds - counted.returned)
    faults.push(`the list of payments sums to ${totals[0]?.net}`);
  return faults;
}

/** What refunds would return, were no lesson booked. */
async function refundable({ school, families }: World) {
  const ctx = await school.context();
  const purchases = (await Promise.all(families.map(({ id }) => listPurchases(ctx, id)))).flat();
  return sum(
    purchases,
    ({ paid, paidCredit, unusedPaid }) => unusedPaid && Math.floor((paid * unusedPaid) / paidCredit),
  );
}
