import { createHash } from 'node:crypto';

export const FAMILIES_PER_TEACHER = 25;
const ARRANGEMENTS_PER_FAMILY = 100;

/** Ids are made from a kind and a number, so that the benchmarks can name any record without asking. */
export function idOf(kind: string, number: number): string {
  return createHash('md5')
    .update(`${kind}${number}`)
    .digest('hex')
    .replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

const OWNER_TOKEN = 'owner';
export const AS_OWNER = { authorization: `Bearer ${OWNER_TOKEN}` };
export const ADD_OWNER = `
  with owner as (
    insert into staff (email, name, role, locale, zone_id, created_at)
    values ('owner@example.com', 'Owner', 'OWNER', 'en', 'Asia/Shanghai', now()) returning id
  )
  insert into staff_tokens
  select '${createHash('sha256').update(OWNER_TOKEN).digest('base64url')}', id, 'SESSION', now() + interval '1 day' from owner`;

export const tokenOf = (family: number): string => `token${family}`;
export const teacherOf = (family: number): string => idOf('teacher', Math.floor(family / FAMILIES_PER_TEACHER));

/** The `nth` of a family's three slots that its teacher offers and nobody holds. */
export const freeSlotOf = (family: number, nth: number): number => (family % FAMILIES_PER_TEACHER) * 12 + 2 + nth;

/**
 * A school as two years would leave it. Each family has one child in a weekly lesson: 97 finished and paid for, and the
 * next three booked. The child is also enrolled in a second course, with no time chosen yet. Teachers are in London.
 */
export function populate(families: number, teachers = families / FAMILIES_PER_TEACHER): string[] {
  const id = (kind: string, number: string): string => `md5('${kind}' || (${number}))::uuid`;
  const teacher = id('teacher', `n / ${FAMILIES_PER_TEACHER}`);
  const slot = `(n % ${FAMILIES_PER_TEACHER} * 12)`;
  const text = (english: string): string => `jsonb_build_object('en', ${english}, 'zh-CN', '中文名称')`;
  const eachFamily = `generate_series(0, ${families - 1}) n`;
  const eachTeacher = `generate_series(0, ${teachers - 1}) t`;
  const long = `now() - interval '3 years'`;

  return [
    `insert into series values (${id('serie', '0')}, 'ENGLISH', ${text(`'Readers'`)}, true, true, 0)`,
    `insert into courses (id, serie_id, name, introduction, cover, type, lesson_duration, ready, position)
      select ${id('course', 'c')}, ${id('serie', '0')}, ${text(`'Course ' || c`)}, ${text(`'Read.'`)}, '/cover.svg', 'VIP', 25, true, c
      from generate_series(0, 1) c`,
    `insert into course_modules select id, id, ${text(`'All'`)}, 0 from courses`,
    `insert into lessons select ${id('lesson', 'position * 1000 + l')}, id, id, l, ${text(`'Story ' || l`)}
      from courses, generate_series(1, 144) l`,

    `insert into teachers (id, nickname, avatar, level, country, accent, zone_id, certified, introduction, classroom_url, passcode, created_at)
      select ${id('teacher', 't')}, 'Teacher ' || t, '/teacher.svg', 'GOLD', 'UK', 'BRITISH', 'Europe/London', true,
        ${text(`repeat('Hello. ', 30)`)}, 'https://classroom.example/' || t, '4321', ${long} + t * interval '1 hour'
      from ${eachTeacher}`,
    `insert into teacher_courses select teachers.id, courses.id from teachers, courses`,
    `insert into teacher_certificates select id, 0, ${text(`'TESOL'`)}, '/tesol.svg' from teachers`,
    `insert into offered_slots select id, s from teachers, generate_series(0, 299) s where s % 12 < 5`,

    `insert into parents (id, nickname, name, email, locale, zone_id, complete, promote_code, created_at, consented_at)
      select ${id('parent', 'n')}, 'Parent ' || n, 'Parent ' || n, 'parent' || n || '@example.com', 'en', 'Asia/Shanghai', true,
        'CODE' || n, ${long}, ${long} from ${eachFamily}`,
    `insert into sessions select id, id, ${long} from parents`,
    `insert into session_tokens
      select rtrim(translate(encode(sha256(('token' || n)::bytea), 'base64'), '+/', '-_'), '='), ${id('parent', 'n')}, 'ACCESS',
        now() + interval '1 year' from ${eachFamily}`,
    `insert into students (id, parent_id, avatar, nickname, name, gender, birthday, created_at)
      select ${id('student', 'n')}, ${id('parent', 'n')}, '/api/avatars/fox.svg', 'Lily', 'Wang Xiaoli', 'GIRL', '2018-09-24', ${long}
      from ${eachFamily}`,
    `insert into enrollments (id, parent_id, student_id, course_id, status, created_at)
      select ${id('running', 'n')}, ${id('parent', 'n')}, ${id('student', 'n')}, ${id('course', '0')}, 'STARTED', ${long} from ${eachFamily}
      union all
      select ${id('waiting', 'n')}, ${id('parent', 'n')}, ${id('student', 'n')}, ${id('course', '1')}, 'CREATED', ${long} from ${eachFamily}`,
    `insert into weekly_times (id, teacher_id, slot, duration, enrollment_id, starts_from)
      select ${id('time', 'n')}, ${teacher}, ${slot}, 25, ${id('running', 'n')}, ${long} from ${eachFamily}`,
    `insert into slot_holds select teacher_id, slot, id from weekly_times`,
    `insert into planning_timers select id, now() + interval '2 days' from parents`,

    // Week by week, as they would have come, so that a family's rows lie scattered.
    `create table dates as
      select n, l, ${id('date', 'n * 1000 + l')} as id, wall::date as day, wall at time zone 'Europe/London' as starts_at, l > 97 as is_booked
      from generate_series(1, ${ARRANGEMENTS_PER_FAMILY}) l, ${eachFamily},
        lateral (select date_trunc('week', now() at time zone 'Europe/London') + ${slot} * interval '30 minutes' as this_week) w,
        lateral (select this_week + (l - 98 + (this_week < now() at time zone 'Europe/London')::integer) * interval '7 days' as wall) d
      order by l, n`,
    `insert into meetings (id, teacher_id, slot, slot_date, starts_at, ends_at, seats)
      select id, ${teacher}, ${slot}, day, starts_at, starts_at + interval '25 minutes', 1 from dates`,
    `insert into arrangements (id, meeting_id, seat, seats, enrollment_id, round, parent_id, student_id, lesson_id, occurrence_teacher_id,
        occurrence_slot, occurrence_date, starts_at, ends_at, status, cost, charged, star, remark, created_at, settled_at)
      select id, id, 1, 1, ${id('running', 'n')}, 1, ${id('parent', 'n')}, ${id('student', 'n')}, ${id('lesson', 'l')}, ${teacher},
        ${slot}, day, starts_at, starts_at + interval '25 minutes', case when is_booked then 'BOOKED' else 'FINISHED' end, 100, not is_booked,
        case when not is_booked then 5 end, case when not is_booked then 'She read the whole story aloud, and asked good questions.' end,
        starts_at - interval '21 days', case when not is_booked then starts_at end
      from dates`,

    `insert into credit_accounts (parent_id, recharged, consumed, held) select id, 12000, 9700, 300 from parents`,
    `insert into recharges (id, parent_id, status, type, method, paid_credit, gift_credit, paid, currency, created_at, completed_at)
      select id, id, 'COMPLETED', 'USER', 'CARD', 12000, 0, 300000, 'USD', ${long}, ${long} from parents`,
    `insert into credit_entries (parent_id, kind, amount, cause, recharge_id, created_at)
      select id, 'PAID', 12000, 'paid:' || id, id, ${long} from parents`,
    `insert into credit_entries (parent_id, kind, amount, cause, arrangement_id, created_at)
      select ${id('parent', 'n')}, 'LESSON', -100, 'lesson:' || id || ':0', id, starts_at from dates where not is_booked`,
    `drop table dates`,
  ];
}
