import { sql } from 'kysely';
import type { Database } from '../../platform/database/database.ts';
import { findUnbalanced } from '../books/unbalanced.ts';

const EXAMPLES = 5;

/** Each fault that the audit looks for, with the query that lists the records which have it. */
const FAULTS = {
  "a family's ledger does not sum to its balance": sql`
    select parent_id as id from credit_accounts account
    where recharged - consumed <> (select coalesce(sum(amount), 0) from credit_entries where parent_id = account.parent_id)`,
  "a family's reserved credit is not the cost of its booked lessons": sql`
    select parent_id as id from credit_accounts account
    where held <> (select coalesce(sum(cost), 0) from arrangements where parent_id = account.parent_id and status = 'BOOKED')`,
  "a family's frozen credit is not that of its recharges and open refunds": sql`
    select parent_id as id from credit_accounts account
    where frozen <> (select coalesce(sum(frozen_credit), 0) from recharges where parent_id = account.parent_id)
      + (select coalesce(sum(credit + gift), 0) from refunds join refund_parts part on refund_id = refunds.id
        where parent_id = account.parent_id and part.status in ('FROZEN', 'SENDING', 'FAILED'))`,
  'a purchase has more refunded than was paid, or still has refunded credit': sql`
    select recharges.id from recharges join refund_parts part on recharge_id = recharges.id
    where part.status <> 'RELEASED' group by recharges.id
    having sum(cents) > paid or sum(credit) > paid_credit
      or sum(credit + gift) filter (where part.status = 'PAID') > removed_credit`,
  "a refund's status is not that of its parts": sql`
    select refunds.id from refunds join refund_parts part on refund_id = refunds.id group by refunds.id
    having (refunds.status = 'PAID') <> every(part.status = 'PAID')
      or bool_or((refunds.status in ('DECLINED', 'WITHDRAWN')) <> (part.status = 'RELEASED'))
      or (refunds.status = 'ASKED' and bool_or(part.status <> 'FROZEN'))`,
  'an arrangement is not charged as its outcome says': sql`
    select id from arrangements lesson
    where case when charged then cost else 0 end
      <> -(select coalesce(sum(amount), 0) from credit_entries where arrangement_id = lesson.id)`,
  'a recharge is not credited exactly once': sql`
    select id from recharges recharge
    where case when status = 'COMPLETED' then paid_credit + gift_credit - removed_credit else 0 end
      <> (select coalesce(sum(amount), 0) from credit_entries where recharge_id = recharge.id)`,
  'a direct payment was credited with no claim, or with a coupon that was already spent': sql`
    select id from recharges direct where provider = 'DIRECT' and status = 'COMPLETED' and (claimed_at is null or exists (
      select from recharges other where other.parent_id = direct.parent_id and other.coupon_id = direct.coupon_id
        and other.id <> direct.id and other.status = 'COMPLETED'
        and (other.provider = 'DIRECT' or other.completed_at < direct.completed_at)))`,
  'a coupon that a payment took can be used again': sql`
    select coupon.id from acquired_coupons coupon join recharges on coupon_id = coupon.id
    where status = 'COMPLETED' and used_at is null`,
  'a lesson whose charge was waived is charged': sql`select id from arrangements where waived and charged`,
  'a refund is not at the price paid, or the ledger disagrees with it': sql`
    select part.id from refund_parts part join recharges on recharges.id = recharge_id
    where cents <> paid::bigint * credit / paid_credit or part.currency <> recharges.currency
      or case when part.status = 'PAID' then credit + gift else 0 end <> -(select coalesce(sum(amount), 0)
        from credit_entries where recharge_id = recharges.id and cause like 'refund%:' || part.id || ':%')`,
  'credit is frozen for a payment that has no open refund or dispute': sql`
    select id from recharges where frozen_credit > 0
      and not exists (select from payment_reversals where payment_id = recharges.payment_id and not settled)`,
  'an inviter was rewarded for a friend who never paid': sql`
    select id from acquired_coupons where cause like 'referral:%' and not exists (
      select from recharges where 'referral:' || parent_id = cause and completed_at is not null and paid > 0)`,
  'staff or a bank changed a balance, and the family was not told': sql`
    select entry.id from credit_entries entry join parents on parents.id = parent_id, lateral (select case
      when kind = 'ADJUSTMENT' then '{ADJUSTMENT}'
      when kind = 'LESSON' and amount > 0 then '{CHARGE_WAIVED,CORRECTION}'
      when cause like 'void:%' then '{PAYMENT_VOIDED}'
      when cause like 'reversal:%' then '{REVERSAL_ENDED}'
      when cause like 'refund-failed:%' then '{REFUND_FAILED}'
    end::text[] as kinds) told
    where kinds is not null and not predates_notices and deleted_at is null and not exists (
      select from notices
      where notices.parent_id = entry.parent_id and notices.created_at = entry.created_at and notices.kind = any(kinds))`,
  "a closed month's pay for a lesson is not its rate, less what earlier months paid": sql`
    select meeting_id as id from (
      select *, coalesce(sum(amount) over (partition by teacher_id, meeting_id, currency order by month
        range between unbounded preceding and current row exclude group), 0) as earlier
      from pay_lines where type not in ('NO_OUTCOME', 'NO_RATE')
    ) line
    where paid_before <> earlier or abs(earlier + amount - slots::numeric * rate * share / 100) > 50`,
  'a booked arrangement has no syllabus lesson, or no live meeting at its time': sql`
    select lesson.id from arrangements lesson join meetings on meetings.id = meeting_id
    where status = 'BOOKED' and parent_id not in (select parent_id from plan_requests) and (lesson.lesson_id is null or not live
      or (lesson.starts_at, lesson.ends_at) <> (meetings.starts_at, meetings.ends_at))`,
  "a meeting that nobody is in takes a teacher's time": sql`
    select id from meetings where live and group_id is null
      and not exists (select from arrangements where meeting_id = meetings.id and status <> 'CANCELED')`,
  "an enrollment's slots do not match its status": sql`
    select id from enrollments join (
      select enrollment_id, starts_from from weekly_times union all select enrollment_id, starts_from from group_seats
    ) place on enrollment_id = enrollments.id
    where status in ('FINISHED', 'CANCELED') or (status = 'STARTED') <> (starts_from is not null)`,
  'a place that a waiting list has offered is not held, or one is held with no offer': sql`
    select id from waitlist_entries entry where (offered_until is not null) <> (
      exists (select from slot_holds where waitlist_entry_id = entry.id and (teacher_id, slot) = (entry.teacher_id, entry.slot))
      or exists (select from group_seats where waitlist_entry_id = entry.id and group_id = entry.group_id))`,
};

/** Each fault, with the first few records that have it. Empty when the books are right. */
export async function auditBooks(db: Database): Promise<string[]> {
  const faults: string[] = [];
  for (const [fault, query] of Object.entries(FAULTS)) {
    const { rows } = await sql<{ id: string }>`${query} limit ${EXAMPLES}`.execute(db);
    if (rows.length > 0) faults.push(`${fault}: ${rows.map(({ id }) => id).join(', ')}`);
  }
  const unbalanced = await findUnbalanced(db, EXAMPLES);
  if (unbalanced.length > 0)
    faults.push(`a family's monthly books do not add up to its unused credit: ${unbalanced.join(', ')}`);
  return faults;
}
