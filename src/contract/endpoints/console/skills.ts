import { z } from 'zod';
import type { EndpointTable } from '../../endpoint.ts';
import { edited, id, refusedAs } from '../../fields.ts';
import { SKILL_LEVELS, SKILL_LIMITS } from '../../skills.ts';
import { localized, localizedText } from './fields.ts';

const skillWords = z.object({ name: localized, low: localized, middle: localized, high: localized });
export type SkillWords = z.infer<typeof skillWords>;

const editedSkill = skillWords.extend({ id: z.string() });
export type EditedSkill = z.infer<typeof editedSkill>;

const levelWords = localizedText(SKILL_LIMITS.level);
const skill = z.object({
  id: id.optional(),
  name: localizedText(SKILL_LIMITS.name),
  low: levelWords,
  middle: levelWords,
  high: levelWords,
});

function namesEachOnce(items: { id?: string }[]): boolean {
  const ids = items.flatMap((item) => item.id ?? []);
  return new Set(ids).size === ids.length;
}

/** What a report holds beside its stars and comment. A field that is left out stays as it is. */
export const assessment = {
  /** An edited report may hold skills that its course has since dropped, and so more than a course has. */
  skills: z
    .array(z.object({ id, level: z.int().min(1).max(3).pipe(z.literal(SKILL_LEVELS)) }))
    .max(SKILL_LIMITS.perCourse * 5)
    .refine(namesEachOnce)
    .optional(),
  /** For a trial. */
  recommendedCourseId: id.nullable().optional(),
};

/** A skill, as one child's report form shows it to the teacher. */
export const skillToRate = z.object({
  id: z.string(),
  name: z.string(),
  /** The words for levels 1 to 3. */
  levels: z.array(z.string()),
  level: z.literal(SKILL_LEVELS).nullable(),
  /** The level in the child's previous report, while this one is not written yet. */
  lastLevel: z.literal(SKILL_LEVELS).nullable(),
});
export type SkillToRate = z.infer<typeof skillToRate>;

/** `isOwn` if the meeting's teacher teaches it. */
export const courseToRecommend = z.object({ id: z.string(), name: z.string(), isOwn: z.boolean() });
export type CourseToRecommend = z.infer<typeof courseToRecommend>;

export const skillEndpoints = {
  'GET /console/course/skills': {
    summary: "A course's skills in every language, and the usual ones for its subject",
    access: 'staff',
    input: z.object({ courseId: id }),
    output: z.object({ skills: z.array(editedSkill), usual: z.array(skillWords) }),
  },
  'PUT /console/course/skills': {
    summary: "Replace a course's skills. One with no id is new. Reports that were written keep their words",
    access: 'staff',
    audit: true,
    input: z.object({
      courseId: id,
      skills: z.array(skill).max(SKILL_LIMITS.perCourse, refusedAs('TOO_MANY_SKILLS')).refine(namesEachOnce),
      ...edited,
    }),
    output: z.null(),
  },
} as const satisfies EndpointTable;
