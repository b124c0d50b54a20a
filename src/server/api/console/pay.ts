import type { payEndpoints } from '../../../contract/endpoints/console/pay.ts';
import { closePayMonth } from '../../flows/pay/close-month.ts';
import {
  addPayAdjustment,
  rateFrom,
  refuseIfPayChanged,
  removePayAdjustment,
  removePayRate,
  setPayRate,
} from '../../flows/pay/edit-pay.ts';
import { previewRate, previewRateRemoval } from '../../flows/pay/preview-rate.ts';
import { firstOpenFrom, getPayMonth, listClosedMonths } from '../../modules/pay/months.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import { transact } from '../../platform/database/transaction.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { consoleLanguageOf } from '../../platform/texts/localized.ts';
import { viewAllRates, viewRatesOf } from '../../views/pay/rates.ts';
import { statementsAsCsv } from '../../views/pay/statements-csv.ts';
import { eachStatement, viewPaySummary, viewPeriod, viewStatements } from '../../views/pay/statements.ts';
import { done, type Handlers } from '../handler.ts';

export const payHandlers: Handlers<typeof payEndpoints> = {
  'GET /console/pay': async (ctx, { month, teacherId }) =>
    viewStatements(ctx, await getPayMonth(ctx, month), whoseToShow(ctx, teacherId)),

  async 'GET /console/pay/csv'(ctx, { month: name, teacherId }) {
    const month = await getPayMonth(ctx, name);
    const statements = eachStatement(ctx, month, whoseToShow(ctx, teacherId));
    return {
      fileName: `pay-${month.month}.csv`,
      csv: await statementsAsCsv(statements, consoleLanguageOf(ctx.language)),
    };
  },

  async 'GET /console/pay/teacher'(ctx, { month: name, teacherId }) {
    const month = await getPayMonth(ctx, name);
    const statements = await viewStatements(ctx, month, whoseToShow(ctx, teacherId));
    const openMonth = firstOpenFrom(month.month, await listClosedMonths(ctx));
    return { ...(await viewRatesOf(ctx, teacherId)), period: viewPeriod(ctx, month), openMonth, statements };
  },

  'GET /console/pay/summary': async (ctx, { month }) => viewPaySummary(ctx, await getPayMonth(ctx, month)),

  'PUT /console/pay/close': (ctx, { month, planId }) =>
    done(
      transact(ctx, async (tx) => {
        await closePayMonth(tx, month);
        // Checked afterwards, on the lines that were stored, since no lock keeps an outcome from arriving in between.
        await refuseIfPayChanged(planId, async () => viewPaySummary(tx, await getPayMonth(tx, month)));
      }),
    ),

  'GET /console/pay/rates': viewAllRates,

  'POST /console/teacher/payRate': async (ctx, rate) => ({ id: await setPayRate(ctx, rate) }),

  'POST /console/teacher/payRate/preview': (ctx, rate) => previewRate(ctx, rateFrom(rate)),

  'DELETE /console/teacher/payRate': (ctx, { payRateId, planId }) => done(removePayRate(ctx, payRateId, planId)),

  'POST /console/teacher/payRate/remove/preview': (ctx, { payRateId }) => previewRateRemoval(ctx, payRateId),

  'POST /console/pay/adjustment': async (ctx, adjustment) => ({ id: await addPayAdjustment(ctx, adjustment) }),

  'DELETE /console/pay/adjustment': (ctx, { adjustmentId }) => done(removePayAdjustment(ctx, adjustmentId)),
};

/**
 * Whose pay to show; undefined means everyone's. An advisor acts for any teacher elsewhere, but here sees only her own
 * pay, if she teaches.
 */
function whoseToShow({ viewer }: StaffContext, teacherId: string | undefined): string | undefined {
  if (viewer.role === 'OWNER') return teacherId;
  if (!viewer.teacherId) throw new Refusal('FORBIDDEN');
  if (teacherId && teacherId !== viewer.teacherId) throw notFound();
  return viewer.teacherId;
}
