import { FAMILIES_PER_TEACHER, populate } from '../population.ts';

/** The rows below fit the tables of this migration, and the later ones carry them over. */
export const POPULATED_AT_MIGRATION = 28;

const id = (kind: string, number: string): string => `md5('${kind}' || (${number}))::uuid`;
const TEACHER = id('teacher', `n / ${FAMILIES_PER_TEACHER}`);
const SLOT = `(n % ${FAMILIES_PER_TEACHER} * 12)`;
const TRIAL_COURSE = 2;

/**
 * A school whose families joined over the last half year, with the ids of `populate`. Of every 20, one never booked, one
 * had only a trial, one is quiet, one is running out and one has run out. The rest have a lesson each week.
 */
export function populateVaried(families: number): string[] {
  return [
    ...populate(0, families / FAMILIES_PER_TEACHER),
    `insert into courses (id, serie_id, name, introduction, cover, type, lesson_duration, credits, ready, trial, position)
      values (${id('course', `${TRIAL_COURSE}`)}, ${id('serie', '0')}, '{"en": "Trial"}', '{"en": "Try."}', '/cover.svg', 'VIP', 25, 0,
        true, true, ${TRIAL_COURSE})`,
    `insert into course_modules select id, id, name, 0 from courses where trial`,
    `insert into lessons select ${id('lesson', 'position * 1000 + 1')}, id, id, 1, name from courses where trial`,

    // A family's next weekly time is in week 0. Its trial is in the week before its first paid lesson.
    `create table lives as
      select n, ${id('parent', 'n')} as parent_id, kind, next_wall, trial_week, last_week,
        (next_wall + trial_week * interval '7 days' - interval '2 days') at time zone 'Europe/London' as joined_at,
        last_week - trial_week + case kind when 'REGULAR' then 6 when 'QUIET' then 4 else 0 end as credits
      from generate_series(0, ${families - 1}) n,
        lateral (select coalesce(('{NEW,TRIED,QUIET,LOW,OUT}'::text[])[n % 20 + 1], 'REGULAR') as kind, -(7 + n % 21) as trial_week) k,
        lateral (select case kind when 'REGULAR' then 2 when 'LOW' then 0 when 'OUT' then -2 when 'QUIET' then -5 else trial_week end as last_week) l,
        lateral (select date_trunc('week', now() at time zone 'Europe/London') + ${SLOT} * interval '30 minutes' as this_week) w,
        lateral (select this_week + (this_week < now() at time zone 'Europe/London')::integer * interval '7 days' as next_wall) x`,
    ...FAMILIES,
    ...LESSONS,
    ...MONEY,
    `drop table lives, dates`,
  ];
}

const FAMILIES = [
  `insert into parents (id, nickname, name, email, locale, zone_id, complete, promote_code, created_at, consented_at)
    select parent_id, 'Parent ' || n, 'Parent ' || n, 'parent' || n || '@example.com', ('{en,zh-CN,zh-TW}'::text[])[n % 3 + 1],
      'Asia/Shanghai', true, 'CODE' || n, joined_at, joined_at from lives`,
  `insert into recommendations (referrer_id, referral_id, status, created_at, changed_at)
    select ${id('parent', 'n - 1')}, parent_id, 'SIGNUP', joined_at, joined_at from lives where n % 11 = 10`,
  `insert into students (id, parent_id, avatar, nickname, name, gender, birthday, created_at)
    select ${id('student', 'n')}, parent_id, '/api/avatars/fox.svg', 'Lily', 'Wang Xiaoli', 'GIRL', '2018-09-24', joined_at from lives`,
  `insert into enrollments (id, parent_id, student_id, course_id, status, created_at, finished_at)
    select ${id('trial', 'n')}, parent_id, ${id('student', 'n')}, ${id('course', `${TRIAL_COURSE}`)}, 'FINISHED', joined_at,
      joined_at + interval '2 days'
    from lives where kind <> 'NEW'`,
  `insert into enrollments (id, parent_id, student_id, course_id, status, suspend_reason, created_at, started_at, suspended_at, lapses_at)
    select ${id('running', 'n')}, parent_id, ${id('student', 'n')}, ${id('course', '0')},
      case when last_week < 0 then 'SUSPENDED' else 'STARTED' end, case kind when 'OUT' then 'INSUFFICIENT' when 'QUIET' then 'LEAVE' end,
      joined_at, joined_at, case when last_week < 0 then missed_at end, case when kind = 'LOW' then missed_at end
    from lives, lateral (select (next_wall + (last_week + 1) * interval '7 days') at time zone 'Europe/London' - interval '12 hours' as missed_at) m
    where credits > 0`,
  `insert into weekly_times (id, teacher_id, slot, duration, enrollment_id, starts_from)
    select ${id('time', 'n')}, ${TEACHER}, ${SLOT}, 25, ${id('running', 'n')}, joined_at + interval '3 days' from lives where last_week >= 0`,
  `insert into slot_holds select teacher_id, slot, id from weekly_times`,
  `insert into planning_timers select id, now() + interval '2 days' from parents`,
];

// Week by week, as they would have come, so that a family's rows lie scattered. One paid lesson in 17 was missed.
const LESSONS = [
  `create table dates as
    select n, parent_id, ${id('date', 'n * 1000 + week + 500')} as id, week - trial_week as number, wall::date as day,
      wall at time zone 'Europe/London' as starts_at, case when week = trial_week then 0 else 100 end as cost,
      case when week >= 0 then 'BOOKED' when week > trial_week and (n + week) % 17 = 0 then 'CANCELED' else 'FINISHED' end as status
    from lives, generate_series(trial_week, last_week) week, lateral (select next_wall + week * interval '7 days' as wall) w
    where kind <> 'NEW' order by week, n`,
  `insert into meetings (id, teacher_id, slot, slot_date, starts_at, ends_at, seats, live)
    select id, ${TEACHER}, ${SLOT}, day, starts_at, starts_at + interval '25 minutes', 1, status <> 'CANCELED' from dates`,
  `insert into arrangements (id, meeting_id, seat, seats, enrollment_id, round, parent_id, student_id, lesson_id, occurrence_teacher_id,
      occurrence_slot, occurrence_date, starts_at, ends_at, status, cancel_reason, cost, charged, star, remark, created_at, settled_at)
    select id, id, 1, 1, case number when 0 then ${id('trial', 'n')} else ${id('running', 'n')} end, 1, parent_id, ${id('student', 'n')},
      ${id('lesson', `case number when 0 then ${TRIAL_COURSE * 1000 + 1} else number end`)}, ${TEACHER}, ${SLOT}, day,
      starts_at, starts_at + interval '25 minutes', status, case status when 'CANCELED' then 'ABSENT_STUDENT' end, cost, status <> 'BOOKED',
      case status when 'FINISHED' then 5 end, case status when 'FINISHED' then 'She read the whole story aloud.' end,
      least(now(), starts_at - interval '1 day'), case when status <> 'BOOKED' then starts_at end
    from dates`,
];

// Credit is bought 8 at a time, at three prices. Every other quiet family has had one credit refunded.
const MONEY = [
  `insert into recharges (id, parent_id, status, type, provider, method, payment_id, paid_credit, gift_credit, removed_credit, paid,
      currency, created_at, completed_at)
    select ${id('recharge', 'n * 100 + k')}, parent_id, 'COMPLETED', 'USER', ('{STRIPE,WECHAT_PAY,ALIPAY}'::text[])[n % 3 + 1],
      ('{CARD,WECHAT_PAY,ALIPAY}'::text[])[n % 3 + 1], 'payment-' || n || '-' || k, bought * 100, 0,
      case when n % 40 = 2 and k = (credits - 1) / 8 then 100 else 0 end, bought * (2300 + k % 3 * 100), 'USD', paid_at, paid_at
    from lives, generate_series(0, (credits - 1) / 8) k, least(8, credits - k * 8) bought,
      least(joined_at + interval '3 days' + greatest(0, k * 8 - 3) * interval '7 days', now() - interval '2 days' + k * interval '1 minute') paid_at
    where credits > 0 order by paid_at`,
  `insert into refunds (id, parent_id, status, asked_at, decided_at)
    select id, parent_id, 'PAID', refunded_at, refunded_at
    from recharges, greatest(completed_at + interval '1 day', now() - interval '20 days') refunded_at where removed_credit > 0`,
  `insert into refund_parts (id, refund_id, recharge_id, status, credit, gift, cents, currency, provider_id, paid_at)
    select id, id, id, 'PAID', 100, 0, paid * 100 / paid_credit, currency, 'refund-' || id, decided_at from refunds join recharges using (id)`,
  `insert into credit_entries (parent_id, kind, amount, cause, recharge_id, arrangement_id, created_at)
    select parent_id, 'PAID', paid_credit, 'paid:' || id, id, null::uuid, completed_at from recharges
    union all select parent_id, 'REFUND', -100, 'refund:' || id || ':0', id, null, decided_at from refunds
    union all select parent_id, 'LESSON', -cost, 'lesson:' || id || ':0', null, id, starts_at from dates where status <> 'BOOKED' and cost > 0
    order by completed_at`,
  `insert into credit_accounts (parent_id, recharged, consumed, held)
    select parent_id, (credits - (n % 40 = 2)::integer) * 100, (least(last_week, -1) - trial_week) * 100, greatest(0, last_week + 1) * 100
    from lives`,
];
