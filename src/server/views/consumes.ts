import type { ParentContext } from '../modules/accounts/sessions.ts';
import type { Consume, Parsed } from '../../contract/api.ts';
import { fromHundredths } from '../modules/credits/prices.ts';
import { say, translated } from '../platform/texts/localized.ts';
import { fetchPage, mapPage, matching, type Page } from './paging.ts';
import { lessonFullName, shown } from './wording.ts';

const MISSED = translated('Missed or cancelled late', '缺席或未及时取消', '缺席或未及時取消');

export async function viewConsumePage(
  ctx: ParentContext,
  request: Parsed<'POST /consume/list'>,
): Promise<Page<Consume>> {
  const { language } = ctx.viewer;
  const query = ctx.db
    .selectFrom('creditEntries')
    .innerJoin('arrangements', 'arrangements.id', 'creditEntries.arrangementId')
    .innerJoin('students', 'students.id', 'arrangements.studentId')
    .innerJoin('enrollments', 'enrollments.id', 'arrangements.enrollmentId')
    .innerJoin('courses', 'courses.id', 'enrollments.courseId')
    .leftJoin('lessons', 'lessons.id', 'arrangements.lessonId')
    .select([
      'creditEntries.id',
      'amount',
      'creditEntries.createdAt',
      'arrangements.id as arrangementId',
      'arrangements.status',
      'students.nickname',
    ])
    .select(['courses.name as courseName', 'lessons.number as lessonNumber', 'lessons.name as lessonName'])
    .where('creditEntries.parentId', '=', ctx.viewer.id)
    .where(
      matching({ 'creditEntries.parentId': request.filters?.parentId, 'students.id': request.filters?.studentId }),
    );
  const page = await fetchPage(query, request, {
    columns: { dateTime: 'creditEntries.createdAt' },
    newestBy: 'dateTime',
    id: 'creditEntries.id',
  });
  return mapPage(page, (entry) => ({
    id: entry.id,
    arrangementId: entry.arrangementId,
    studentNickname: entry.nickname,
    lessons: fromHundredths(-entry.amount),
    dateTime: shown(ctx, entry.createdAt),
    remark: `${say(entry.courseName, language)} · ${entry.status === 'FINISHED' ? lessonFullName(entry, language) : say(MISSED, language)}`,
  }));
}
