import type { Output, TeacherRates } from '../../../contract/api.ts';
import { fromHundredths } from '../../modules/credits/prices.ts';
import { listRates, rateOn, type RateRow } from '../../modules/pay/rates.ts';
import { getTeacher, listTeacherNames } from '../../modules/teachers/teachers.ts';
import type { Context } from '../../platform/context.ts';
import { dateAt } from '../../platform/zones.ts';

export async function viewAllRates(ctx: Context): Promise<Output<'GET /console/pay/rates'>> {
  const teachers = await listTeacherNames(ctx);
  const rates = await listRates(ctx);
  return {
    missedLessonShare: ctx.settings.missedLessonShare,
    teachers: teachers.map((teacher) => withRates(ctx, teacher, rates)),
  };
}

export async function viewRatesOf(ctx: Context, teacherId: string): Promise<TeacherRates> {
  return withRates(ctx, await getTeacher(ctx, teacherId), await listRates(ctx, teacherId));
}

function withRates(ctx: Context, teacher: { id: string; nickname: string }, all: RateRow[]): TeacherRates {
  const rates = all.filter(({ teacherId }) => teacherId === teacher.id);
  const current = rateOn(rates, dateAt(ctx.now, ctx.settings.zoneId));
  return {
    teacherId: teacher.id,
    teacher: teacher.nickname,
    rates: rates.map(({ id, firstDate, currency, oneToOne, group, trial }) => ({
      ...{ id, firstDate, currency, isCurrent: id === current?.id },
      oneToOne: fromHundredths(oneToOne),
      group: fromHundredths(group),
      trial: fromHundredths(trial),
    })),
  };
}
