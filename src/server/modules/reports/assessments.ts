// What a report holds beside its stars and comment: the child's level in each skill, and after a trial a course.
import type { RatedSkill, SkillWords } from '../../../contract/api.ts';
import type { Language } from '../../../contract/enums.ts';
import { LEVEL_FIELDS, type SkillLevel } from '../../../contract/skills.ts';
import type { Context } from '../../platform/context.ts';
import { found, Refusal } from '../../platform/refusal.ts';
import { say } from '../../platform/texts/localized.ts';
import { listLastRevisions } from './skills.ts';

/** A field that is left out stays as it is. */
export interface Assessment {
  skills?: { id: string; level: SkillLevel }[];
  recommendedCourseId?: string | null;
}

export type Rating = SkillWords & { arrangementId: string; id: string; level: SkillLevel };

/** The caller locks the family first. */
export async function assess(
  ctx: Context,
  lesson: { id: string; enrollmentId: string },
  { skills, recommendedCourseId }: Assessment,
): Promise<void> {
  if (!skills && recommendedCourseId === undefined) return;
  const course = await ctx.db
    .selectFrom('enrollments')
    .innerJoin('courses', 'courses.id', 'enrollments.courseId')
    .select(['courses.id', 'courses.trial'])
    .where('enrollments.id', '=', lesson.enrollmentId)
    .executeTakeFirstOrThrow();
  if (skills) await storeRatings(ctx, lesson.id, course.id, skills);
  if (recommendedCourseId !== undefined) await recommend(ctx, lesson.id, course.trial, recommendedCourseId);
}

/**
 * A skill that was removed while the teacher was writing is still accepted. One that was rated before keeps its words.
 */
async function storeRatings(
  ctx: Context,
  arrangementId: string,
  courseId: string,
  levels: NonNullable<Assessment['skills']>,
): Promise<void> {
  const earlier = await ctx.db
    .deleteFrom('skillRatings')
    .where('arrangementId', '=', arrangementId)
    .returning(['skillId as id', 'revision'])
    .execute();
  if (levels.length === 0) return;
  const known = [...earlier, ...(await listLastRevisions(ctx, courseId))];
  const rows = levels.map(({ id, level }) => {
    const { revision } = found(known.find((each) => each.id === id));
    return { arrangementId, skillId: id, revision, level };
  });
  await ctx.db.insertInto('skillRatings').values(rows).execute();
}

/** A course that has closed since it was recommended does not stand in the way of editing the comment. */
async function recommend(
  ctx: Context,
  arrangementId: string,
  isTrial: boolean,
  courseId: string | null,
): Promise<void> {
  if (courseId === (await findRecommendedCourseId(ctx, arrangementId))) return;
  await ctx.db.deleteFrom('recommendedCourses').where('arrangementId', '=', arrangementId).execute();
  if (!courseId) return;
  if (!isTrial) throw new Refusal('NOT_A_TRIAL');
  if (!(await selectRecommendable(ctx).where('courses.id', '=', courseId).executeTakeFirst()))
    throw new Refusal('NOT_RECOMMENDABLE');
  await ctx.db.insertInto('recommendedCourses').values({ arrangementId, courseId }).execute();
}

/** The stored values of the fields that `given` has. */
export async function readAssessment(ctx: Context, arrangementId: string, given: Assessment): Promise<Assessment> {
  const stored: Assessment = {};
  if (given.skills) stored.skills = (await listRatings(ctx, [arrangementId])).map(({ id, level }) => ({ id, level }));
  if (given.recommendedCourseId !== undefined)
    stored.recommendedCourseId = await findRecommendedCourseId(ctx, arrangementId);
  return stored;
}

/** The courses that take new enrollments, except trials. */
export function selectRecommendable(ctx: Context) {
  return ctx.db
    .selectFrom('courses')
    .innerJoin('series', 'series.id', 'courses.serieId')
    .selectAll('courses')
    .where((eb) => eb.and({ 'series.visible': true, archived: false, ready: true, trial: false }));
}

export async function findRecommendedCourseId(ctx: Context, arrangementId: string): Promise<string | null> {
  const row = await ctx.db
    .selectFrom('recommendedCourses')
    .select('courseId')
    .where('arrangementId', '=', arrangementId)
    .executeTakeFirst();
  return row?.courseId ?? null;
}

/** In the order of the course's skills. */
export async function listRatings(ctx: Context, arrangementIds: string[]): Promise<Rating[]> {
  if (arrangementIds.length === 0) return [];
  return ctx.db
    .selectFrom('skillRatings')
    .innerJoin('skills', (join) =>
      join.onRef('skills.id', '=', 'skillRatings.skillId').onRef('skills.revision', '=', 'skillRatings.revision'),
    )
    .select(['arrangementId', 'id', 'level', 'name', 'low', 'middle', 'high'])
    .where('arrangementId', 'in', arrangementIds)
    .orderBy('position')
    .orderBy('id')
    .execute();
}

export function wordRating(rating: Rating, language: Language): RatedSkill {
  const { id, name, level } = rating;
  return { id, name: say(name, language), level, wording: say(rating[LEVEL_FIELDS[level]], language) };
}
