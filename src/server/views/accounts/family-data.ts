import { sql, type RawBuilder } from 'kysely';
import type { DataStanding, Output } from '../../../contract/api.ts';
import { getParent } from '../../modules/accounts/parents.ts';
import type { ParentContext } from '../../modules/accounts/sessions.ts';
import { fromHundredths } from '../../modules/credits/prices.ts';
import { previewDeletion } from '../../modules/erasure/obstacles.ts';
import { Refusal } from '../../platform/refusal.ts';
import { explain } from '../../platform/texts/refusals.ts';
import { shown } from '../wording.ts';

type FamilyData = Output<'GET /parent/data'>;

export async function viewDataStanding(ctx: ParentContext): Promise<DataStanding> {
  const { id, language } = ctx.viewer;
  const { obstacles, forfeited, unpriced } = await previewDeletion(ctx, id);
  return {
    consentedDateTime: shown(ctx, (await getParent(ctx, id)).consentedAt),
    obstacles: obstacles.map((code) => ({ code, message: explain(new Refusal(code), language) })),
    forfeitedLessons: fromHundredths(forfeited),
    unpricedLessons: fromHundredths(unpriced),
  };
}

export async function viewFamilyData(ctx: ParentContext): Promise<FamilyData> {
  const records: FamilyData['records'] = {};
  for (const [name, query] of Object.entries(queriesFor(ctx))) {
    const { rows } = await query.execute(ctx.db);
    // A round trip through JSON leaves only what the wire can carry.
    records[name] = JSON.parse(JSON.stringify(rows.map((row) => withShownTimes(ctx, row)))) as (typeof records)[string];
  }
  return { exportedAt: shown(ctx, ctx.now), records };
}

function withShownTimes(ctx: ParentContext, row: object): object {
  return Object.fromEntries(
    Object.entries(row).map(([key, value]) => [key, value instanceof Date ? shown(ctx, value) : value]),
  );
}

/** Secrets are left out: tokens, codes and the calendar's address. So is whatever is another family's. */
function queriesFor({ viewer: { id, language }, now }: ParentContext): Record<string, RawBuilder<object>> {
  const said = (column: string) =>
    sql`coalesce(nullif(${sql.ref(column)} ->> ${language}, ''), ${sql.ref(column)} ->> 'en')`;
  const decimal = (column: string) => sql`(${sql.ref(column)} / 100.0)::float8`;
  return {
    parent: sql`
      select id, nickname, name, email, mobile, region, locale, zone_id, promote_code, created_at, consented_at,
        ${decimal('recharged')} as lessons_recharged, ${decimal('consumed')} as lessons_consumed,
        ${decimal('held')} as lessons_held, ${decimal('frozen')} as lessons_frozen
      from parents join credit_accounts on parent_id = id where id = ${id}`,
    children: sql`
      select id, nickname, name, gender, birthday, avatar, created_at, deleted_at
      from students where parent_id = ${id} order by created_at`,
    teachersNotes: sql`
      select student_id as child_id, text, created_at from pupil_notes where parent_id = ${id} order by created_at`,
    advisorsNotes: sql`select text, created_at from family_notes where parent_id = ${id} order by created_at`,
    followUp: sql`
      select staff.name as advisor, follow_up_date from parents left join staff on staff.id = advisor_id
      where parents.id = ${id} and num_nonnulls(advisor_id, follow_up_date) > 0`,
    enrollments: sql`
      select enrollments.id, student_id as child_id, ${said('courses.name')} as course, status, lessons_before,
        array(select ${said('name')} from lessons where id = any(imported_lesson_ids) order by number) as lessons_done_before,
        lapsed_holds as lapsed_times,
        created_at, started_at, suspended_at, finished_at, canceled_at
      from enrollments join courses on courses.id = course_id where parent_id = ${id} order by created_at`,
    weeklyTimes: sql`
      select enrollments.id as enrollment_id, nickname as teacher, zone_id, duration as minutes,
        to_char(timestamp '2024-01-01' + slot * interval '30 minutes', 'FMDay HH24:MI') as time
      from enrollments
        left join group_seats seat on seat.enrollment_id = enrollments.id
        join weekly_times on weekly_times.enrollment_id = enrollments.id or weekly_times.group_id = seat.group_id
        join teachers on teachers.id = teacher_id
      where parent_id = ${id} order by slot`,
    waitingLists: sql`
      select enrollment_id, nickname as teacher, zone_id, group_id is not null as for_group, joined_at, offered_until,
        to_char(timestamp '2024-01-01' + slot * interval '30 minutes', 'FMDay HH24:MI') as time
      from waitlist_entries entry left join groups on groups.id = group_id
        join teachers on teachers.id = coalesce(entry.teacher_id, groups.teacher_id)
      where parent_id = ${id} order by number`,
    lessons: sql`
      select lesson.id, enrollment_id, student_id as child_id, nickname as teacher, ${said('lessons.name')} as lesson,
        lesson.starts_at, lesson.ends_at, status, cancel_reason, ${decimal('cost')} as cost, charged, waived,
        star as teacher_stars, remark as teacher_comment, recordings, rank as review_stars, feedback as review
      from arrangements lesson join meetings on meetings.id = meeting_id join teachers on teachers.id = teacher_id
        left join lessons on lessons.id = lesson.lesson_id
      where parent_id = ${id} order by lesson.starts_at`,
    skills: sql`
      select arrangement_id as lesson_id, ${said('name')} as skill, level,
        case level when 1 then ${said('low')} when 2 then ${said('middle')} else ${said('high')} end as wording
      from arrangements join skill_ratings rating on arrangement_id = arrangements.id
        join skills on (skills.id, skills.revision) = (skill_id, rating.revision)
      where parent_id = ${id} order by starts_at, position`,
    recommendedCourses: sql`
      select arrangement_id as lesson_id, ${said('name')} as course
      from arrangements join recommended_courses on arrangement_id = arrangements.id join courses on courses.id = course_id
      where parent_id = ${id} order by starts_at`,
    classroomVisits: sql`
      select arrangement_id as lesson_id, role, entered_at, last_seen_at from room_visits
      where parent_id = ${id} or arrangement_id in (select id from arrangements where parent_id = ${id})
      order by entered_at`,
    classroomStars: sql`
      select id as lesson_id, stars from room_pupils join arrangements on id = arrangement_id
      where parent_id = ${id} order by starts_at`,
    classroomInk: sql`
      select lesson.id as lesson_id, page, arrangement_id is null as by_teacher, color, points, words
      from arrangements lesson join room_marks using (meeting_id)
      where parent_id = ${id} and (arrangement_id = lesson.id
        or arrangement_id is null and (status = 'FINISHED' or status = 'BOOKED' and ends_at <= ${now}))
      order by starts_at, position`,
    classroomHelp: sql`
      select arrangement_id as lesson_id, asked_at, handled_at
      from room_help join arrangements on arrangements.id = arrangement_id where parent_id = ${id} order by asked_at`,
    homework: sql`
      select arrangement_id as lesson_id, ${said('text')} as text, handed_in_at, answer, answered_at
      from homework join arrangements on id = arrangement_id where homework.parent_id = ${id} order by starts_at`,
    homeworkFiles: sql`
      select arrangement_id as lesson_id, homework_files.kind, homework_files.created_at,
        'data:' || content_type || ';base64,' || replace(encode(bytes, 'base64'), chr(10), '') as data
      from homework_files join private_files using (id) where parent_id = ${id} order by homework_files.created_at`,
    leaves: sql`select student_id as child_id, first_date, last_date from leaves where parent_id = ${id} order by first_date`,
    recharges: sql`
      select id, status, type, provider, method, ${said('card_name')} as card, ${decimal('paid_credit')} as paid_lessons,
        ${decimal('gift_credit')} as gift_lessons, ${decimal('coupon_value')} as coupon, ${decimal('paid')} as paid,
        currency, email, remark, created_at, completed_at, voided_at,
        case when provider = 'DIRECT' then checkout_id else reference end as reference, claimed_at, screenshot_id,
        (select json_agg(json_build_object('kind', kind, 'amount', ${decimal('amount')}, 'stands', not failed, 'at', created_at))
          from payment_reversals where payment_id = recharges.payment_id) as reversals
      from recharges where parent_id = ${id} order by created_at`,
    refunds: sql`
      select refund_id, recharge_id, refunds.status, ${decimal('credit')} as lessons, ${decimal('gift')} as lapsed_lessons,
        ${decimal('cents')} as amount, currency, method, decline_reason, note, reference, asked_at, decided_at, paid_at
      from refunds join refund_parts on refund_id = refunds.id where parent_id = ${id} order by asked_at`,
    ledger: sql`
      select kind, ${decimal('amount')} as lessons, recharge_id, arrangement_id as lesson_id, remark, created_at
      from credit_entries where parent_id = ${id} order by created_at`,
    coupons: sql`
      select ${said('name')} as name, ${decimal('value')} as value, currency, acquired_at, expires_at, used_at
      from acquired_coupons where parent_id = ${id} order by acquired_at`,
    invitations: sql`
      select case when referrer_id = ${id} then 'SENT' else 'ACCEPTED' end as role, status, created_at
      from recommendations where ${id} in (referrer_id, referral_id) order by created_at`,
    feedback: sql`select name, phone, message, ip, created_at from feedback where parent_id = ${id} order by created_at`,
    notices: sql`
      select kind, happens_at, facts, created_at, read_at, delivery, address, channel, wechat_miss, muted
      from notices where parent_id = ${id} order by created_at`,
    announcements: sql`
      select notices.kind, title, body, created_at from notices join announcements on announcements.id = subject_id
      where parent_id = ${id} and not (notices.kind = 'PROMOTION' and muted) order by created_at`,
    wechatFollowing: sql`select reach from wechat_followers where parent_id = ${id}`,
    demoWechatMessages: sql`
      select lines, link, sent_at from sandbox_wechat_messages where parent_id = ${id} order by sent_at`,
    mutedTopics: sql`select topic from muted_topics where parent_id = ${id} order by topic`,
    wechat: sql`select app_id, openid, created_at as linked_at, logged_out from wechat_links where parent_id = ${id}`,
    logins: sql`
      select created_at, openid as wechat_openid
      from sessions left join wechat_sessions on session_id = id
      where parent_id = ${id} and id not in (select id from devices) order by created_at`,
    devices: sql`
      select name, created_at as paired_at, last_seen_at
      from devices join sessions using (id) where parent_id = ${id} order by created_at`,
    wrongPairingCodes: sql`select ip, created_at from pairing_misses where parent_id = ${id} order by created_at`,
    changesByStaff: sql`select call as change, created_at from audit_entries where parent_id = ${id} order by created_at`,
    pictures: sql`
      select id, kind, created_at,
        'data:' || content_type || ';base64,' || replace(encode(bytes, 'base64'), chr(10), '') as data
      from images where parent_id = ${id} order by created_at`,
  };
}
