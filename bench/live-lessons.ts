import type { Entrance } from '../src/contract/classroom/protocol.ts';
import { idOf, tokenOf } from './population.ts';
import type { BenchSchool } from './schools.ts';

const id = (kind: string, number = 'n'): string => `md5('${kind}' || (${number}))::uuid`;
/** Each family's last booked lesson, which is both a meeting and an arrangement. */
const LESSON = id('date', 'n * 1000 + 100');

/** Gives every family its own teacher, and a lesson in the built-in room that has just begun. */
export async function beginLessons(school: BenchSchool): Promise<void> {
  const eachFamily = `generate_series(0, ${school.families - 1}) n`;
  const times = `starts_at = date_trunc('minute', now()), ends_at = date_trunc('minute', now()) + interval '25 minutes'`;
  await school.query(`
    insert into teachers
      select (jsonb_populate_record(teachers, jsonb_build_object('id', ${id('host')}, 'classroom', 'BUILT_IN'))).*
      from teachers, ${eachFamily} where id = '${idOf('teacher', 0)}';
    insert into staff (id, email, name, role, teacher_id, locale, zone_id, created_at)
      select ${id('host')}, 'host' || n || '@example.com', 'Teacher', 'TEACHER', ${id('host')}, 'en', 'Europe/London', now()
      from ${eachFamily};
    insert into staff_tokens
      select rtrim(translate(encode(sha256(('host' || n)::bytea), 'base64'), '+/', '-_'), '='), ${id('host')}, 'SESSION',
        now() + interval '1 day' from ${eachFamily};
    -- A child's weekly lesson may fall just now. With no length, it overlaps nothing.
    update arrangements set ends_at = starts_at
      where tstzrange(starts_at, ends_at) && tstzrange(now() - interval '1 minute', now() + interval '25 minutes');
    update meetings set teacher_id = ${id('host')}, ${times} from ${eachFamily} where id = ${LESSON};
    update arrangements set ${times} from ${eachFamily} where id = ${LESSON}`);
}

export function entrancesOf(family: number): { teacher: Entrance; pupil: Entrance } {
  const lessonId = idOf('date', family * 1000 + 100);
  return {
    teacher: { role: 'TEACHER', token: `host${family}`, id: lessonId },
    pupil: { role: 'PUPIL', token: tokenOf(family), id: lessonId },
  };
}
