import type { ParentContext } from '../../modules/accounts/sessions.ts';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { Parsed, Teacher } from '../../../contract/api.ts';
import type { Country, CourseType, Language } from '../../../contract/enums.ts';
import { fromHundredths, lessonCost, priceOfCredit } from '../../modules/credits/prices.ts';
import { getEnrollment } from '../../modules/enrollments/enrollments.ts';
import type { TeacherRow } from '../../modules/teachers/teachers.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { say, type Localized } from '../../platform/texts/localized.ts';
import { m } from '../../platform/texts/messages.ts';
import { findMatchingTimes } from '../booking/matching-times.ts';
import { fetchPage, mapPage, matching, type Page } from '../paging.ts';
import { containing } from '../searching.ts';
import { shown } from '../wording.ts';

const ONE_CREDIT = 100;

type Certificate = { name: Localized; photo: string };

export const CERTIFICATES = sql<Certificate[]>`(
  select coalesce(json_agg(json_build_object('name', name, 'photo', photo) order by position), '[]')
  from teacher_certificates where teacher_id = teachers.id and certified
)`.as('certificates');

export async function viewTeacherPage(
  ctx: ParentContext,
  request: Parsed<'POST /teacher/detail/list'>,
): Promise<Page<Teacher>> {
  const { courseId: askedCourseId, enrollmentId, days, from, until, ...filters } = request.filters ?? {};
  const isByTime = Boolean(days?.length) || Boolean(from ?? until);
  if (isByTime && !enrollmentId) throw new Refusal('MALFORMED', { field: 'filters.enrollmentId' });
  if (from && until && until <= from) throw new Refusal('MALFORMED', { field: 'filters.until' });

  const enrollment = enrollmentId ? await getEnrollment(ctx, ctx.viewer.id, enrollmentId) : undefined;
  const courseId = enrollment?.courseId ?? askedCourseId;
  const course = enrollment ?? (await findCourse(ctx, courseId));
  const times = enrollment && isByTime ? await findMatchingTimes(ctx, enrollment, { days, from, until }) : undefined;

  const query = ctx.db
    .selectFrom('teachers')
    .selectAll()
    .select(CERTIFICATES)
    .where(matching({ ...filters, archived: false }))
    .where(containing(sql.ref('nickname'), request.searcher?.keyword))
    .$if(Boolean(times), (all) => all.where(sql<SqlBool>`id = any(${[...(times?.keys() ?? [])]})`));
  const page = await fetchPage(courseId ? query.where(isBookableFor(courseId, course?.type)) : query, request, {
    columns: {
      createdDateTime: 'createdAt',
      rank: sql`review_total::float / greatest(review_count, 1)`,
      fee: 'rate',
      nickname: 'nickname',
    },
    newestBy: 'createdDateTime',
    id: 'id',
  });
  return mapPage(page, (teacher) =>
    Object.assign(present(ctx, teacher, course?.credits), {
      matchingTimes: times
        ?.get(teacher.id)
        ?.sort((one, other) => one.getTime() - other.getTime())
        .map((start) => shown(ctx, start)),
    }),
  );
}

/** A condition for use in a query of `teachers`. */
export function isBookableFor(courseId: string, type: CourseType | undefined): RawBuilder<SqlBool> {
  return type === 'GROUP'
    ? sql`available and id in (select teacher_id from groups where course_id = ${courseId} and ended_at is null)`
    : sql`available and id in (select teacher_id from teacher_courses where course_id = ${courseId})`;
}

async function findCourse(ctx: ParentContext, id?: string): Promise<{ type: CourseType; credits: number } | undefined> {
  return id
    ? ctx.db.selectFrom('courses').select(['type', 'credits']).where('id', '=', id).executeTakeFirst()
    : undefined;
}

export async function viewTeacher(ctx: ParentContext, id: string, courseCredits?: number): Promise<Teacher> {
  const teacher = ctx.db.selectFrom('teachers').selectAll().select(CERTIFICATES).where('id', '=', id);
  return present(ctx, await teacher.executeTakeFirstOrThrow(notFound), courseCredits);
}

function present(
  ctx: ParentContext,
  teacher: TeacherRow & { certificates: Certificate[] },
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
export function rankOf({ reviewTotal, reviewCount }: TeacherRow): number {
  return Math.round((2 * reviewTotal) / Math.max(reviewCount, 1)) / 2;
}

export function nameCountry(country: Country, language: Language): string {
  return m[`teacher_country_${country}`]({}, { locale: language });
}
