import type { ParentContext } from '../../modules/accounts/sessions.ts';
import type { Consume, Parsed } from '../../../contract/api.ts';
import { fromHundredths } from '../../modules/credits/prices.ts';
import { say } from '../../platform/texts/localized.ts';
import { m } from '../../platform/texts/messages.ts';
import { fetchPage, mapPage, matching, type Page } from '../paging.ts';
import { lessonFullName, shown } from '../wording.ts';

export async function viewConsumePage(
  ctx: ParentContext,
  request: Parsed<'POST /consume/list'>,
): Promise<Page<Consume>> {
  const { language } = ctx.viewer;
  const query = ctx.db
    .selectFrom('creditEntries')
    .leftJoin('arrangements', 'arrangements.id', 'creditEntries.arrangementId')
    .leftJoin('students', 'students.id', 'arrangements.studentId')
    .leftJoin('enrollments', 'enrollments.id', 'arrangements.enrollmentId')
    .leftJoin('courses', 'courses.id', 'enrollments.courseId')
    .select([
      'creditEntries.id',
      'amount',
      'creditEntries.createdAt',
      'arrangements.id as arrangementId',
      'creditEntries.remark',
      'taught',
      'students.nickname',
    ])
    .select(['courses.name as courseName', 'disputed'])
    .where('creditEntries.parentId', '=', ctx.viewer.id)
    .where('kind', 'in', ['LESSON', 'ADJUSTMENT'])
    .where(
      matching({ 'creditEntries.parentId': request.filters?.parentId, 'students.id': request.filters?.studentId }),
    );
  const page = await fetchPage(query, request, {
    columns: { dateTime: 'creditEntries.createdAt' },
    newestBy: 'dateTime',
    id: 'creditEntries.id',
  });

  // Reads the ledger entry alone, so that a row of the history keeps its words whatever becomes of the lesson.
  function outcomeOf({ amount, taught }: (typeof page.objects)[number]): string {
    if (taught) return lessonFullName({ lessonNumber: taught.number, lessonName: taught.name }, language);
    return (amount > 0 ? m.charge_returned : m.charge_missed)({}, { locale: language });
  }
  return mapPage(page, (entry) => ({
    id: entry.id,
    arrangementId: entry.arrangementId,
    disputed: entry.disputed ?? false,
    studentNickname: entry.nickname ?? '',
    lessons: fromHundredths(-entry.amount),
    dateTime: shown(ctx, entry.createdAt),
    remark: entry.courseName ? `${say(entry.courseName, language)} · ${outcomeOf(entry)}` : (entry.remark ?? ''),
  }));
}
