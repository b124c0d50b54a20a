import { addMonths, type PayCurrency } from '../../contract/pay.ts';
import { closePayMonth } from '../flows/pay/close-month.ts';
import { addPayAdjustment, setPayRate } from '../flows/pay/edit-pay.ts';
import { getPayMonth } from '../modules/pay/months.ts';
import type { Context } from '../platform/context.ts';
import type { TeacherIds, TeacherName } from './teachers.ts';

/**
 * The month before last is closed, and last month is ready to close. Chloe has no pay rate yet, so her lessons are
 * listed without an amount.
 */
export async function seedPay(ctx: Context, teachers: TeacherIds): Promise<void> {
  const { month } = await getPayMonth(ctx);
  const setRate = (name: TeacherName, monthsAgo: number, currency: PayCurrency, oneToOne: number): Promise<string> =>
    setPayRate(ctx, {
      ...{ teacherId: teachers[name], currency, oneToOne, group: oneToOne + 2, trial: oneToOne - 3 },
      firstDate: `${addMonths(month, -monthsAgo)}-01`,
      requestId: `demo-${name}-${monthsAgo}`,
    });

  await setRate('Hannah', 3, 'USD', 10);
  await setRate('Ethan', 3, 'USD', 10);
  await setRate('Marcus', 3, 'USD', 12.5);
  await setRate('Marcus', 1, 'USD', 13);
  await setRate('Oliver', 3, 'GBP', 8);
  await setRate('Maya', 3, 'CAD', 16);
  await setRate('Ava', 3, 'CAD', 14);
  await addPayAdjustment(ctx, {
    ...{ teacherId: teachers.Hannah, month: addMonths(month, -1), type: 'BONUS', amount: 25, currency: 'USD' },
    reason: 'Made new slides for Story Time',
    requestId: 'demo-bonus',
  });
  await closePayMonth(ctx, addMonths(month, -2));
}
