import type { TeacherReport } from '../modules/arrangements/outcomes.ts';
import type { Context } from '../platform/context.ts';
import { notFound } from '../platform/refusal.ts';
import { demoMedia } from './media.ts';

/** Teachers write in English, whatever the parent's language. */
const REMARKS = [
  'answered in whole sentences today. Well done!',
  'was shy at first, then would not stop talking.',
  'remembered everything from last week.',
  'worked hard on the new words. Try them once more at home.',
  'asked a wonderful question and found the answer alone.',
];

/** What an invented teacher says after a lesson. */
export async function demoReport(ctx: Context, arrangementId: string): Promise<TeacherReport> {
  const { nickname, number } = await ctx.db
    .selectFrom('arrangements')
    .innerJoin('students', 'students.id', 'arrangements.studentId')
    .innerJoin('lessons', 'lessons.id', 'arrangements.lessonId')
    .select(['nickname', 'number'])
    .where('arrangements.id', '=', arrangementId)
    .executeTakeFirstOrThrow(notFound);
  return {
    star: number % 4 === 0 ? 4 : 5,
    remark: `${nickname} ${String(REMARKS[(number - 1) % REMARKS.length])}`,
    recordings: [demoMedia('introduction.mp4')],
  };
}
