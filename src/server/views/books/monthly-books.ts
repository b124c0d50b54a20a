import type { Books, Statement } from '../../../contract/api.ts';
import { CURRENCIES, type Currency } from '../../../contract/enums.ts';
import { fromHundredths } from '../../modules/credits/prices.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import { cityOf } from '../../platform/zone-names.ts';
import { nameMonth, periodOf, startOfMonth } from '../months.ts';
import { readHistories } from './histories.ts';
import { addFamily, differenceOf, emptyTally, NO_FIGURES, type Figures, type Tally } from './tally.ts';

export async function viewBooks(ctx: StaffContext, year: string | undefined): Promise<Books> {
  const { zoneId, currency: own } = ctx.settings;
  const { present, months, years } = await periodOf(ctx, year);
  const heading = { zoneName: cityOf(zoneId, ctx.viewer.language), years };
  if (months.length === 0) return { ...heading, months: [] };

  // Each month's start, and the last one's end. The present month has no end yet.
  const edges = [...months, Math.max(...months) + 1];
  const dates = edges.filter((month) => month <= present).map((month) => startOfMonth(month, zoneId));
  const tallies = edges.map(emptyTally);
  for await (const history of readHistories(ctx.db, dates))
    for (const [index, tally] of tallies.entries()) addFamily(tally, history, index, dates[index]);

  const spans = months.map((month, index) => {
    const [start = emptyTally(), end = emptyTally()] = tallies.slice(index, index + 2);
    return { month, start, end };
  });
  const currencies = [...new Set([own, ...CURRENCIES])].filter(
    (currency) => currency === own || spans.some(({ start, end }) => hasFigures(statementOf(currency, start, end))),
  );
  return {
    ...heading,
    months: spans.map(({ month, start, end }) => ({
      month: nameMonth(month),
      isOpen: month === present,
      statements: currencies.map((currency) => statementOf(currency, start, end)),
      gifts: lessonsOf(start.gifts, end.gifts),
      unpriced: lessonsOf(start.unpriced, end.unpriced),
    })),
  };
}

function statementOf(currency: Currency, start: Tally, end: Tally): Statement {
  const [before, after] = [start.money[currency] ?? NO_FIGURES, end.money[currency] ?? NO_FIGURES];
  const change = (figure: keyof Figures): number => fromHundredths(after[figure] - before[figure]);
  return {
    currency,
    owedAtStart: fromHundredths(before.owed),
    moneyIn: change('moneyIn'),
    imported: change('imported'),
    refunds: change('refunds'),
    charged: change('charged'),
    writeOffs: change('writeOffs'),
    voids: change('voids'),
    owedAtEnd: fromHundredths(after.owed),
    difference: fromHundredths(differenceOf(after) - differenceOf(before)),
    returnedForUsed: change('returnedForUsed'),
    returnedForFrozen: change('returnedForFrozen'),
  };
}

function hasFigures(statement: Statement): boolean {
  return Object.values(statement).some((figure) => typeof figure === 'number' && figure !== 0);
}

function lessonsOf(start: Tally['gifts'], end: Tally['gifts']): Tally['gifts'] {
  return { added: fromHundredths(end.added - start.added), unused: fromHundredths(end.unused) };
}
