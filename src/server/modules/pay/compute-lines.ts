// Pure. An open month's lines are always what has been earned, less what closed months have paid. So no flow has to
// report a change, and one that a closing just missed is found by the next month.
import { decimalsOf, type PayCurrency } from '../../../contract/pay.ts';
import type { Row } from '../../platform/database/database.ts';
import { dateAt } from '../../platform/zones.ts';
import type { PayMonth } from './months.ts';
import { rateOn, type Rate } from './rates.ts';
import type { Work } from './work.ts';

export type Line = Omit<Row<'payLines'>, 'month' | 'teacherId'>;

/** What closed months have paid for a meeting in one currency. */
export type Paid = Omit<Work, 'outcome'> & { currency: PayCurrency; amount: number };

const NOTHING = { outcome: 'NOT_HELD', rate: 0, share: 0, paidBefore: 0, amount: 0 } as const;

/** One teacher's lines, in no order. `works` and `paid` cover the month and those that it corrects. */
export function computeLines(month: PayMonth, rates: Rate[], works: Work[], paid: Paid[]): Line[] {
  const keyOf = (meetingId: string, currency: PayCurrency): string => `${meetingId} ${currency}`;
  const unmatched = new Map(paid.map((each) => [keyOf(each.meetingId, each.currency), each]));
  const lines: Line[] = [];

  // Most meetings were paid long ago and give no line. They are not copied, which keeps a school with a long history
  // fast.
  for (const work of works) {
    const { outcome } = work;
    if (outcome === 'NOT_HELD') continue;
    const time = work.startsAt.getTime();
    const home = month.corrects.find(({ startsAt, endsAt }) => startsAt.getTime() <= time && time < endsAt.getTime());
    const { zoneId, missedLessonShare } = home ?? month;
    const terms = rateOn(rates, dateAt(work.startsAt, zoneId));
    if (!outcome || !terms) {
      lines.push({ ...work, ...NOTHING, type: outcome ? 'NO_RATE' : 'NO_OUTCOME', currency: terms?.currency ?? null });
      continue;
    }

    const { currency, [work.kind]: rate } = terms;
    const share = outcome === 'TAUGHT' ? 100 : missedLessonShare;
    const earned = shareOf(work.slots * rate, share, currency);
    const key = keyOf(work.meetingId, currency);
    const paidBefore = unmatched.get(key)?.amount;
    unmatched.delete(key);
    if (paidBefore === earned) continue;
    const line = { ...work, outcome, currency, rate, share };
    if (paidBefore === undefined)
      lines.push({ ...line, type: home ? 'LATE' : 'LESSON', paidBefore: 0, amount: earned });
    else lines.push({ ...line, type: 'CORRECTION', paidBefore, amount: earned - paidBefore });
  }

  // What remains was paid before, but this teacher no longer earns it, or earns it in another currency.
  const outcomes = new Map(works.map(({ meetingId, outcome }) => [meetingId, outcome]));
  for (const { amount, ...work } of unmatched.values()) {
    const outcome = outcomes.get(work.meetingId) ?? 'NOT_HELD';
    if (amount !== 0)
      lines.push({ ...work, ...NOTHING, type: 'CORRECTION', outcome, paidBefore: amount, amount: -amount });
  }
  return lines;
}

/** Rounds to the currency's smallest unit, with a half going to the teacher. */
function shareOf(hundredths: number, percent: number, currency: PayCurrency): number {
  const unit = 10 ** (2 - decimalsOf(currency));
  return Math.round((hundredths * percent) / (100 * unit)) * unit;
}
