import type { ParentContext } from '../../modules/accounts/sessions.ts';
import { sql, type Expression, type RawBuilder, type SqlBool } from 'kysely';
import type { Parsed, Teacher } from '../../../contract/api.ts';
import type { Country, CourseType, Language } from '../../../contract/enums.ts';
import { fromHundredths, lessonCost, priceOfCredit } from '../../modules/credits/prices.ts';
import { getEnrollment } from '../../modules/enrollments/enrollments.ts';
import type { TeacherRow } from '../../modules/teachers/teachers.ts';
import { compiledByShape, uuids } from '../../platform/database/compiled-once.ts';
import { nest, unnest } from '../../platform/database/nested-rows.ts';
import { first, notFound, Refusal } from '../../platform/refusal.ts';
import { say, type Localized } from '../../platform/texts/localized.ts';
import { m } from '../../platform/texts/messages.ts';
import { findMatchingTimes } from '../booking/matching-times.ts';
import { matching, pageOf, partOf, sortBy, type Page } from '../paging.ts';
import { containing } from '../searching.ts';
import { shown } from '../wording.ts';

const ONE_CREDIT = 100;

const SHOWN = [
  ...(['id', 'nickname', 'avatar', 'level', 'certified', 'available', 'country', 'accent'] as const),
  ...(['reviewCount', 'reviewTotal', 'rate', 'introduction', 'videoUrl', 'createdAt'] as const),
];
const ORDER = {
  columns: {
    createdDateTime: 'createdAt',
    rank: sql`review_total::float / greatest(review_count, 1)`,
    fee: 'rate',
    nickname: 'nickname',
  },
  newestBy: 'createdDateTime',
  id: 'id',
} as const;

type Certificate = { name: Localized; photo: string };
type ListRequest = Parsed<'POST /teacher/detail/list'>;

/** What decides the text of the list's statement. */
interface ListShape {
  filters: Parameters<typeof matching>[0];
  keyword?: string;
  sorts: ListRequest['sorts'];
  courseBy?: 'ENROLLMENT' | 'ID';
  isByTime: boolean;
}

export const CERTIFICATES = sql<Certificate[]>`to_json(array(
  select json_build_object('name', name, 'photo', photo)
  from teacher_certificates where teacher_id = teachers.id and certified order by position
))`.as('certificates');

export async function viewTeacherPage(ctx: ParentContext, request: ListRequest): Promise<Page<Teacher>> {
  const { courseId, enrollmentId, days, from, until, ...filters } = request.filters ?? {};
  const isByTime = Boolean(days?.length) || Boolean(from ?? until);
  if (isByTime && !enrollmentId) throw new Refusal('MALFORMED', { field: 'filters.enrollmentId' });
  if (from && until && until <= from) throw new Refusal('MALFORMED', { field: 'filters.until' });

  const enrollment = enrollmentId && isByTime ? await getEnrollment(ctx, ctx.viewer.id, enrollmentId) : undefined;
  const times = enrollment && (await findMatchingTimes(ctx, enrollment, { days, from, until }));
  const shape: ListShape = {
    filters,
    keyword: request.searcher?.keyword,
    sorts: request.sorts,
    courseBy: enrollmentId ? 'ENROLLMENT' : courseId ? 'ID' : undefined,
    isByTime,
  };
  const { size, offset } = partOf(request);
  const { teachers, total, credits } = first(
    await selectPage(ctx.db, shape, ctx.viewer.id, enrollmentId ?? courseId, [...(times?.keys() ?? [])], size, offset),
  );
  if (enrollmentId && credits === null) throw notFound();

  const objects = unnest(teachers, { createdAt: true }).map((teacher) =>
    Object.assign(present(ctx, teacher, credits ?? undefined), {
      matchingTimes: times
        ?.get(teacher.id)
        ?.sort((one, other) => one.getTime() - other.getTime())
        .map((start) => shown(ctx, start)),
    }),
  );
  return { objects, total };
}

/** The course, the count and the page in one row. Counting apart from the page lets both use an index. */
const selectPage = compiledByShape(
  (
    db,
    shape: ListShape,
    parentId: string,
    id: string | undefined,
    teacherIds: string[],
    size: number,
    offset: number,
  ) => {
    const { filters, keyword, sorts, courseBy, isByTime } = shape;
    const courseId =
      courseBy === 'ENROLLMENT'
        ? sql`(select course_id from enrollments where id = ${id} and parent_id = ${parentId})`
        : sql`${id}`;
    const found = db
      .selectFrom('teachers')
      .where(sql<SqlBool>`not archived`)
      .where(matching(filters))
      .where(containing(sql.ref('nickname'), keyword))
      .$if(courseBy !== undefined, (all) => all.where(isBookableFor(sql`course.id`, sql`course.type`)))
      .$if(isByTime, (all) => all.where(sql<SqlBool>`id = any(${uuids(teacherIds)})`));
    const page = pageOf(sortBy(found.select(SHOWN).select(CERTIFICATES), sorts, ORDER), size, offset);
    return db
      .selectFrom(sql`(select)`.as('one'))
      .leftJoin('courses as course', (join) => join.on('course.id', '=', courseId.$castTo<string>()))
      .select(['course.credits', nest(page).as('teachers')])
      .select(sql<number>`${found.select(sql`count(*)`.as('count'))}`.as('total'));
  },
);

/** A condition for use in a query of `teachers`. The course's id and type are values or SQL. */
export function isBookableFor(
  courseId: string | Expression<string>,
  type: CourseType | Expression<CourseType>,
): RawBuilder<SqlBool> {
  return sql`available and case ${type}
    when 'GROUP' then id in (select teacher_id from groups where course_id = ${courseId} and ended_at is null)
    else id in (select teacher_id from teacher_courses where course_id = ${courseId}) end`;
}

export async function viewTeacher(ctx: ParentContext, id: string, courseCredits?: number): Promise<Teacher> {
  const teacher = ctx.db.selectFrom('teachers').select(SHOWN).select(CERTIFICATES).where('id', '=', id);
  return present(ctx, await teacher.executeTakeFirstOrThrow(notFound), courseCredits);
}

function present(
  ctx: ParentContext,
  teacher: Pick<TeacherRow, (typeof SHOWN)[number]> & { certificates: Certificate[] },
  courseCredits = ONE_CREDIT,
): Teacher {
  const { id, nickname, avatar, level, certified, available, country, accent, reviewCount } = teacher;
  const { language } = ctx.viewer;
  const cost = lessonCost(courseCredits, teacher.rate);
  return {
    id,
    nickname,
    avatar,
    level,
    certified,
    available,
    country,
    accent,
    reviewCount,
    rank: rankOf(teacher),
    fee: fromHundredths(priceOfCredit(cost, ctx.settings.listPrice)),
    currency: ctx.settings.currency,
    feeLessons: fromHundredths(cost),
    displayCountry: nameCountry(country, language),
    introduction: say(teacher.introduction, language),
    show: teacher.videoUrl,
    certificates: teacher.certificates.map(({ name, photo }) => ({ name: say(name, language), photo })),
    createdDateTime: shown(ctx, teacher.createdAt),
  };
}

/** The mean review, to the nearest half. */
export function rankOf({ reviewTotal, reviewCount }: Pick<TeacherRow, 'reviewTotal' | 'reviewCount'>): number {
  return Math.round((2 * reviewTotal) / Math.max(reviewCount, 1)) / 2;
}

export function nameCountry(country: Country, language: Language): string {
  return m[`teacher_country_${country}`]({}, { locale: language });
}
