import type {
  AdjustmentPayLine,
  LessonPayLine,
  PayPeriod,
  PayStatement,
  PaySummary,
  WaitingLesson,
} from '../../../contract/api.ts';
import { addMonths, type PayCurrency } from '../../../contract/pay.ts';
import { fromHundredths, toHundredths } from '../../modules/credits/prices.ts';
import { listAdjustments, type AdjustmentRow } from '../../modules/pay/adjustments.ts';
import type { Line } from '../../modules/pay/compute-lines.ts';
import { listLines } from '../../modules/pay/lines.ts';
import { getPayMonth, listClosedMonths, type PayMonth } from '../../modules/pay/months.ts';
import { listRates } from '../../modules/pay/rates.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import { digest } from '../../planner/plan-id.ts';
import { notFound } from '../../platform/refusal.ts';
import { say } from '../../platform/texts/localized.ts';
import { cityOf } from '../../platform/zone-names.ts';
import { formatInstant } from '../../platform/zones.ts';

export function viewPeriod(ctx: StaffContext, { month, zoneId, endsAt, closedAt }: PayMonth): PayPeriod {
  const openState = endsAt > ctx.now ? 'RUNNING' : 'OVER';
  return {
    month,
    zoneName: cityOf(zoneId, ctx.viewer.language),
    state: closedAt ? 'CLOSED' : openState,
    closedAt: closedAt && formatInstant(closedAt, zoneId),
  };
}

export async function viewStatements(ctx: StaffContext, month: PayMonth, teacherId?: string): Promise<PayStatement[]> {
  const statements = [];
  for await (const statement of eachStatement(ctx, month, teacherId)) statements.push(statement);
  return statements;
}

export async function viewPaySummary(ctx: StaffContext, month: PayMonth): Promise<PaySummary> {
  const statements = [];
  const sums = new Map<PayCurrency, number>();
  for await (const { lines, waiting, ...statement } of eachStatement(ctx, month)) {
    const { currency, total } = statement;
    if (currency && lines.length > 0) sums.set(currency, (sums.get(currency) ?? 0) + toHundredths(total));
    const slots = sumOf(lines, (line) => (line.type === 'LESSON' || line.type === 'LATE' ? line.slots : 0));
    statements.push({ ...statement, slots, waiting: waiting.length });
  }
  const shown = statements.map(({ teacherId, currency, total, waiting }) =>
    [teacherId, currency, total, waiting].join(),
  );
  return {
    planId: digest([[month.month], shown]),
    period: viewPeriod(ctx, month),
    monthToClose: await findMonthToClose(ctx),
    statements,
    totals: Array.from(sums, ([currency, sum]) => ({ currency, total: fromHundredths(sum) })),
    waiting: sumOf(statements, ({ waiting }) => waiting),
  };
}

/** The month that the owner should close. There is none if the school had no pay rate then. */
async function findMonthToClose(ctx: StaffContext): Promise<string | null> {
  const last = addMonths((await getPayMonth(ctx)).month, -1);
  const hadRate = (await listRates(ctx)).some(({ firstDate }) => firstDate.slice(0, 7) <= last);
  return hadRate && !(await listClosedMonths(ctx)).includes(last) ? last : null;
}

/** By the teacher's name, and then by currency. A teacher with nothing in the month has none. */
export async function* eachStatement(
  ctx: StaffContext,
  month: PayMonth,
  teacherId?: string,
): AsyncGenerator<PayStatement> {
  const everyone = ctx.db.selectFrom('teachers').select(['id', 'nickname']).orderBy('nickname').orderBy('id');
  const teachers = await (teacherId ? everyone.where('id', '=', teacherId) : everyone).execute();
  if (teacherId && teachers.length === 0) throw notFound();
  const allAdjustments = await listAdjustments(ctx, month.month);

  for (const { id, nickname } of teachers) {
    const lessons = await listLines(ctx, month, id);
    const adjustments = allAdjustments.filter((each) => each.teacherId === id);
    const shown = lessons.map((line) => ({ currency: line.currency, line: viewLesson(ctx, month, line) }));
    const waiting = shown.flatMap(({ line }) => ('why' in line ? [line] : []));
    const paid = [
      ...shown.flatMap(({ currency, line }) => ('why' in line ? [] : [{ currency, line }])),
      ...adjustments.map((each) => ({ currency: each.currency, line: viewAdjustment(each) })),
    ];

    const currencies = [...new Set(paid.map(({ currency }) => currency))].sort();
    if (paid.length === 0 && waiting.length > 0)
      currencies.push(lessons.find(({ currency }) => currency)?.currency ?? null);
    for (const [index, currency] of currencies.entries()) {
      const lines = paid.filter((each) => each.currency === currency).map(({ line }) => line);
      const total = fromHundredths(sumOf(lines, ({ amount }) => toHundredths(amount)));
      yield { teacherId: id, teacher: nickname, currency, total, lines, waiting: index === 0 ? waiting : [] };
    }
  }
}

function viewLesson(ctx: StaffContext, { zoneId }: PayMonth, line: Line): LessonPayLine | WaitingLesson {
  const { meetingId, kind, slots, type, outcome, share } = line;
  const [startsAt, course] = [formatInstant(line.startsAt, zoneId), say(line.course, ctx.viewer.language)];
  if (type === 'NO_OUTCOME' || type === 'NO_RATE') return { meetingId, startsAt, course, kind, slots, why: type };
  return {
    ...{ type, meetingId, startsAt, course, kind, slots, outcome, share },
    rate: fromHundredths(line.rate),
    paidBefore: fromHundredths(line.paidBefore),
    amount: fromHundredths(line.amount),
  };
}

function viewAdjustment({ id, reason, amount }: AdjustmentRow): AdjustmentPayLine {
  return { type: amount > 0 ? 'BONUS' : 'DEDUCTION', adjustmentId: id, reason, amount: fromHundredths(amount) };
}

function sumOf<Item>(items: Item[], of: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + of(item), 0);
}
