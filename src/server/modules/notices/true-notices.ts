import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { NoticeKind } from '../../../contract/enums.ts';
import type { Context } from '../../platform/context.ts';
import type { Wording } from './announcement-words.ts';

export type NamedNotice = Awaited<ReturnType<ReturnType<typeof selectTrueNotices>['execute']>>[number];

/** Homework may be answered by someone other than the lesson's teacher. */
const TEACHER_ID = sql<string>`case notices.kind when 'HOMEWORK' then homework.answered_by
  when 'GROUP_CHANGE' then (notices.facts ->> 'teacherId')::uuid
  when 'PLACE_OFFERED' then (notices.facts ->> 'teacherId')::uuid
  when 'HANDOVER' then (notices.facts ->> 'teacherId')::uuid
  when 'CLOCK_CHANGE' then coalesce((notices.facts ->> 'teacherId')::uuid, weekly_times.teacher_id)
  else coalesce(meetings.teacher_id, weekly_times.teacher_id) end`;

const WORDING = sql<Wording | null>`(select jsonb_build_object('title', title, 'body', body)
  from announcements where announcements.id = notices.subject_id)`;

/**
 * Notices that are still true, with the names that their words need. The inbox and the mail both read through this,
 * so no flow has to take a notice back.
 */
export function selectTrueNotices(ctx: Context) {
  return selectNamedNotices(ctx).where(isTrue(ctx));
}

/** A condition for `selectNamedNotices`. */
export function isTrue(ctx: Context): RawBuilder<SqlBool> {
  const conditions = Object.entries(conditionsOfTruth(ctx)).map(
    ([kind, holds]) => sql`when ${sql.lit(kind)} then ${holds}`,
  );
  return sql`case notices.kind ${sql.join(conditions, sql` `)} else false end`;
}

export function selectNamedNotices(ctx: Context) {
  return ctx.db
    .selectFrom('notices')
    .leftJoin('enrollments', 'enrollments.id', 'notices.enrollmentId')
    .leftJoin('students', 'students.id', 'enrollments.studentId')
    .leftJoin('courses', 'courses.id', 'enrollments.courseId')
    .leftJoin('arrangements', 'arrangements.id', 'notices.subjectId')
    .leftJoin('meetings', 'meetings.id', 'arrangements.meetingId')
    .leftJoin('weeklyTimes', 'weeklyTimes.id', 'notices.subjectId')
    .leftJoin('homework', (join) =>
      join.onRef('homework.arrangementId', '=', 'notices.subjectId').on('notices.kind', '=', sql.lit('HOMEWORK')),
    )
    .leftJoin('teachers', (join) => join.on('teachers.id', '=', TEACHER_ID))
    .leftJoin('recharges', 'recharges.id', 'notices.subjectId')
    .leftJoin('refunds', 'refunds.id', 'notices.subjectId')
    .selectAll('notices')
    .select(['students.nickname as child', 'teachers.nickname as teacher', 'courses.name as course', 'courses.type'])
    .select(['arrangements.star', 'arrangements.remark', 'arrangements.charged', 'refunds.declineReason'])
    .select(['recharges.paid', 'recharges.currency', 'recharges.paidCredit', 'recharges.giftCredit'])
    .select(['recharges.remark as rechargeRemark', 'recharges.completedAt as boughtAt', 'recharges.claimedAt'])
    .select('homework.answer')
    .select(WORDING.as('wording'))
    .$narrowType<{ kind: NoticeKind }>();
}

function conditionsOfTruth(ctx: Context): Record<NoticeKind, RawBuilder<unknown>> {
  const lessonStands = sql`arrangements.status <> 'CANCELED' and arrangements.starts_at = notices.happens_at`;
  // Time off may be taken back, and the lesson is then booked afresh, under a new id.
  const timeIsBooked = sql`exists (select from arrangements again where again.parent_id = notices.parent_id
    and again.starts_at = notices.happens_at and again.enrollment_id = notices.enrollment_id
    and again.status <> 'CANCELED')`;
  return {
    REMINDER: sql`${lessonStands} and arrangements.status = 'BOOKED' and arrangements.ends_at > ${ctx.now}`,
    COMMENT: sql`arrangements.status = 'FINISHED'`,
    HOMEWORK: sql`arrangements.status = 'FINISHED' and split_part(notices.cause, ':', 3) = homework.answers::text`,
    CANCELLATION: sql`not ${timeIsBooked}`,
    RESTORED: timeIsBooked,
    SUBSTITUTE: sql`${lessonStands} and meetings.teacher_id::text = notices.facts ->> 'teacherId'`,
    MOVE: lessonStands,
    BOOKING: lessonStands,
    // A later change says only how it differs from this one, so both stay.
    GROUP_CHANGE: sql`true`,
    HANDOVER: sql`true`,
    RECEIPT: sql`recharges.status = 'COMPLETED'`,
    REFUND_PAID: sql`refunds.status = 'PAID'`,
    REFUND_DECLINED: sql`true`,
    // The notice of the whole refund replaces that of a part.
    REFUND_PART_PAID: sql`exists (select from refund_parts part join refunds whole on whole.id = part.refund_id
      where part.id = notices.subject_id and part.status = 'PAID' and whole.status <> 'PAID')`,
    ABSENCE: sql`arrangements.cancel_reason = 'ABSENT_STUDENT'`,
    // These report a change to money or credit, and stay true. Whatever undoes the change has a notice of its own.
    REFUND_FAILED: sql`true`,
    CHARGE_WAIVED: sql`true`,
    CHARGE_UPHELD: sql`true`,
    CORRECTION: sql`true`,
    ADJUSTMENT: sql`true`,
    PAYMENT_VOIDED: sql`true`,
    PAYMENT_REVERSED: sql`true`,
    REVERSAL_ENDED: sql`true`,
    COUPON: sql`true`,
    REFERRAL: sql`true`,
    LOW_CREDIT: sql`enrollments.status = 'STARTED' and enrollments.lapses_at = notices.happens_at`,
    SUSPENSION: sql`enrollments.status = 'SUSPENDED' and enrollments.suspended_at = notices.happens_at`,
    HOLD: sql`notices.happens_at in (select held_until from weekly_times held where held.enrollment_id = notices.enrollment_id
      union all select held_until from group_seats where group_seats.enrollment_id = notices.enrollment_id)`,
    HOLD_LAPSED: sql`(enrollments.lapsed_holds ->> 'at')::timestamptz = notices.happens_at`,
    PLACE_OFFERED: sql`exists (select from waitlist_entries entry
      where entry.id = notices.subject_id and entry.offered_until > ${ctx.now})`,
    WAIT_ENDED: sql`true`,
    // The parent must hear of a pairing even if the device has been unpaired again.
    DEVICE_PAIRED: sql`true`,
    CLOCK_CHANGE: sql`enrollments.status = 'STARTED' and weekly_times.id is not null and notices.facts -> 'zones'
      = jsonb_build_array((select zone_id from parents where parents.id = notices.parent_id), teachers.zone_id)`,
    TIME_OFF: sql`exists (select from time_off where time_off.id = notices.subject_id)`,
    REOPENED: sql`not exists (select from time_off where (time_off.teacher_id is null) = (notices.facts ->> 'why' = 'SCHOOL_CLOSED')
      and time_off.starts_at = (notices.facts ->> 'from')::timestamptz and time_off.ends_at = (notices.facts ->> 'to')::timestamptz)`,
    ANNOUNCEMENT: sql`true`,
    // A promotion that the parent had opted out of is kept only for the announcement's counts.
    PROMOTION: sql`not notices.muted`,
    // A later change is merged into this notice, or follows it.
    TIMETABLE: sql`true`,
  };
}
