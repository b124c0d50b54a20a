// What a change of pay rates does to the pay for closed months' lessons, computed as the statements are.
import type { RatePreview } from '../../../contract/api.ts';
import { fromHundredths } from '../../modules/credits/prices.ts';
import { computeLines, type Line } from '../../modules/pay/compute-lines.ts';
import { readEarnings } from '../../modules/pay/lines.ts';
import { firstOpenFrom, getPayMonth, listClosedMonths } from '../../modules/pay/months.ts';
import { getRate, listRates, type Rate, type RateRow } from '../../modules/pay/rates.ts';
import { getTeacher } from '../../modules/teachers/teachers.ts';
import { digest } from '../../planner/plan-id.ts';
import type { Context } from '../../platform/context.ts';

export async function previewRate(ctx: Context, rate: Rate): Promise<RatePreview> {
  await getTeacher(ctx, rate.teacherId);
  return compare(ctx, rate.teacherId, (rates) => [
    ...rates.filter(({ firstDate }) => firstDate > rate.firstDate),
    rate,
    ...rates.filter(({ firstDate }) => firstDate < rate.firstDate),
  ]);
}

export async function previewRateRemoval(ctx: Context, id: string): Promise<RatePreview> {
  const { teacherId } = await getRate(ctx, id);
  return compare(ctx, teacherId, (rates) => rates.filter((rate) => rate.id !== id));
}

async function compare(ctx: Context, teacherId: string, change: (rates: RateRow[]) => Rate[]): Promise<RatePreview> {
  const [rates, closed] = [await listRates(ctx, teacherId), await listClosedMonths(ctx)];
  const differences = [];
  let leftWithoutRate = 0;

  for (const name of new Set(closed.map((each) => firstOpenFrom(each, closed)))) {
    const month = await getPayMonth(ctx, name);
    const { works, paid } = await readEarnings(ctx, month, teacherId);
    const closedWorks = works.filter(({ startsAt }) => startsAt < month.startsAt);
    const before = computeLines(month, rates, closedWorks, paid);
    const after = computeLines(month, change(rates), closedWorks, paid);

    for (const currency of [...new Set([...before, ...after].flatMap((line) => line.currency ?? []))].sort()) {
      const totalOf = (lines: Line[]): number =>
        lines.reduce((sum, line) => sum + (line.currency === currency ? line.amount : 0), 0);
      const amount = fromHundredths(totalOf(after) - totalOf(before));
      if (amount !== 0) differences.push({ month: name, currency, amount });
    }
    leftWithoutRate += Math.max(0, countWithoutRate(after) - countWithoutRate(before));
  }
  const planId = digest([differences.map((each) => Object.values(each).join()), [String(leftWithoutRate)]]);
  return { planId, differences, leftWithoutRate };
}

function countWithoutRate(lines: Line[]): number {
  return lines.filter(({ type }) => type === 'NO_RATE').length;
}
