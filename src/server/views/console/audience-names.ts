import { sql, type Expression, type RawBuilder } from 'kysely';
import type { Language } from '../../../contract/enums.ts';
import { say, type Localized } from '../../platform/texts/localized.ts';

interface Names {
  course: Localized | null;
  teacher: string | null;
  advisor: string | null;
}

/** The records that an audience, as `jsonb`, refers to. */
export function namesIn(audience: Expression<unknown>): RawBuilder<Names> {
  const named = (key: string) => sql`(coalesce(${audience} -> 'filters', ${audience}) ->> ${sql.lit(key)})::uuid`;
  const ofGroup = (column: string) => sql`(select ${sql.ref(column)} from groups where id = ${named('groupId')})`;
  return sql`json_build_object(
    'course', (select name from courses where id in (${named('courseId')}, ${ofGroup('course_id')})),
    'teacher', (select nickname from teachers where id in (${named('teacherId')}, ${ofGroup('teacher_id')})),
    'advisor', (select name from staff where id::text = ${audience} -> 'filters' ->> 'advisorId'))`;
}

export function sayNames({ course, teacher, advisor }: Names, language: Language): string[] {
  return [course && say(course, language), teacher, advisor].filter((name) => name !== null);
}
