import type { ReactNode } from 'react';
import { CANCEL_REASON_LABELS } from '../../../shared/cancel-reason-labels.ts';
import { formatDayTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { formatMoney } from '../../../shared/money.ts';
import { Attendance } from '../../ui/attendance.tsx';
import { ClaimButtons } from '../../ui/claims/claim-buttons.tsx';
import { describeClaim } from '../../ui/claims/describe-claim.ts';
import { namePupils } from '../../ui/meeting-labels.tsx';
import { TextLink } from '../../ui/text-link.tsx';
import { DisputeButtons } from './dispute-buttons.tsx';
import { DoneButton, FamilyLink, GoButton, NeedRow, type Item } from './need-row.tsx';

const SEPARATOR = ' · ';

const FLAGS = {
  PAID_AFTER_VOID: m.today_flag_paid_after_void,
  WRONG_AMOUNT: m.today_flag_wrong_amount,
  UNKNOWN_TO_PROVIDER: m.today_flag_unknown,
  REFUNDED: m.today_flag_refunded,
  DISPUTED: m.today_flag_disputed,
  REFUND_FAILED: m.today_flag_refund_failed,
  INQUIRY: m.today_flag_inquiry,
  DISPUTE_WON: m.today_flag_dispute_won,
};

const MESSAGES: Record<Exclude<Item<'failedMessages'>['kind'], 'UNREACHABLE'>, () => string> = {
  REMINDER: m.today_message_reminder,
  COMMENT: m.today_message_comment,
  HOMEWORK: m.today_message_homework,
  CANCELLATION: m.today_message_cancellation,
  RESTORED: m.today_message_restored,
  HANDOVER: m.today_message_handover,
  SUBSTITUTE: m.today_message_substitute,
  MOVE: m.today_message_move,
  BOOKING: m.today_message_booking,
  GROUP_CHANGE: m.today_message_group_change,
  RECEIPT: m.today_message_receipt,
  REFUND_PAID: m.today_message_refund,
  REFUND_DECLINED: m.today_message_refund,
  REFUND_PART_PAID: m.today_message_refund,
  REFUND_FAILED: m.today_message_refund,
  ABSENCE: m.today_message_charge,
  CHARGE_WAIVED: m.today_message_charge,
  CHARGE_UPHELD: m.today_message_charge,
  CORRECTION: m.today_message_charge,
  ADJUSTMENT: m.today_message_balance,
  PAYMENT_VOIDED: m.today_message_balance,
  PAYMENT_REVERSED: m.today_message_balance,
  REVERSAL_ENDED: m.today_message_balance,
  COUPON: m.today_message_coupon,
  REFERRAL: m.today_message_coupon,
  LOW_CREDIT: m.today_message_low_credit,
  SUSPENSION: m.today_message_suspension,
  HOLD: m.today_message_hold,
  HOLD_LAPSED: m.today_message_hold_lapsed,
  ANNOUNCEMENT: m.announce_kind_notice,
  PROMOTION: m.announce_kind_promotion,
  PLACE_OFFERED: m.today_message_place_offered,
  WAIT_ENDED: m.today_message_wait_ended,
  DEVICE_PAIRED: m.today_message_account,
  TIME_OFF: m.today_message_time_off,
  REOPENED: m.today_message_reopened,
  CLOCK_CHANGE: m.today_message_clock_change,
  TIMETABLE: m.today_message_timetable,
  ACCOUNT: m.today_message_account,
};

const UNREACHABLE = { REFUSED: m.today_unreachable_refused, NO_SMS: m.today_unreachable_no_sms };

const REFUND_STEPS = { DECIDE: m.refunds_step_decide, PAY: m.refunds_step_pay, FAILED: m.refunds_failed };

export function Claim({ item }: { item: Item<'claims'> }): ReactNode {
  const what = [describeClaim(item), item.hasScreenshot && m.claims_with_screenshot()].filter(Boolean);
  return (
    <NeedRow who={<FamilyLink family={item.family} />} what={what.join(SEPARATOR)}>
      <ClaimButtons claim={item} />
    </NeedRow>
  );
}

export function Refund({ item }: { item: Item<'refunds'> }): ReactNode {
  const who = <FamilyAnd family={item.family} details={[formatDayTime(item.askedAt)]} />;
  return (
    <NeedRow who={who} what={REFUND_STEPS[item.step]()}>
      <GoButton to="/refunds" label={m.refunds_go()} />
    </NeedRow>
  );
}

export function FlaggedPayment({ item }: { item: Item<'flaggedPayments'> }): ReactNode {
  const details = [formatMoney(item.paid, item.currency), formatDayTime(item.createdAt)];
  return (
    <NeedRow who={<FamilyAnd family={item.family} details={details} />} what={FLAGS[item.flag]()}>
      <GoButton to={`/families/${item.family.id}`} label={m.today_open_family()} />
    </NeedRow>
  );
}

export function Dispute({ item }: { item: Item<'disputes'> }): ReactNode {
  const what = m.today_dispute({
    time: formatDayTime(item.canceledAt),
    reason: CANCEL_REASON_LABELS[item.cancelReason](),
  });
  return (
    <NeedRow
      who={<Lesson item={item} />}
      what={
        <>
          {what}
          {item.attendance && <Attendance attendance={item.attendance} />}
        </>
      }
    >
      <DisputeButtons item={item} />
    </NeedRow>
  );
}

export function Unrecorded({ item }: { item: Item<'unrecorded'> }): ReactNode {
  return (
    <NeedRow
      who={m.today_child_with({ child: namePupils(item), teacher: item.teacher })}
      what={[formatDayTime(item.startsAt), item.course].join(SEPARATOR)}
    >
      <GoButton to={`/meetings/${item.id}`} label={m.teaching_record()} />
    </NeedRow>
  );
}

export function LowRating({ item }: { item: Item<'lowRatings'> }): ReactNode {
  const what = [m.teaching_stars_of_five({ count: item.rank }), item.feedback].filter(Boolean);
  return (
    <NeedRow who={<Lesson item={item} />} what={what.join(SEPARATOR)}>
      <DoneButton call="PUT /console/today/rating" input={{ arrangementId: item.id }} />
    </NeedRow>
  );
}

export function Feedback({ item }: { item: Item<'feedback'> }): ReactNode {
  return (
    <NeedRow who={[item.name, item.phone, formatDayTime(item.createdAt)].join(SEPARATOR)} what={item.message}>
      {item.family && <GoButton to={`/families/${item.family.id}`} label={m.today_open_family()} />}
      <DoneButton call="PUT /console/today/feedback" input={{ feedbackId: item.id }} />
    </NeedRow>
  );
}

export function FailedMessage({ item }: { item: Item<'failedMessages'> }): ReactNode {
  const { kind, to, otherAddress, unreachable, failure, createdAt } = item;
  const message = kind === 'UNREACHABLE' ? [] : [MESSAGES[kind](), otherAddress, failure];
  const lines = [unreachable && UNREACHABLE[unreachable](), message.filter(Boolean).join(SEPARATOR)];
  return (
    <NeedRow who={[to, formatDayTime(createdAt)].join(SEPARATOR)} what={lines.filter(Boolean).join('\n')}>
      {item.familyId && <GoButton to={`/families/${item.familyId}`} label={m.today_open_family()} />}
      <DoneButton call="PUT /console/today/messages" input={{ messageIds: [item.id] }} label={m.today_dismiss()} />
    </NeedRow>
  );
}

export function DismissMessages({ items }: { items: Item<'failedMessages'>[] }): ReactNode {
  const messageIds = items.map(({ id }) => id);
  return <DoneButton call="PUT /console/today/messages" input={{ messageIds }} label={m.today_dismiss_shown()} />;
}

/** Money can still be waiting after its family has deleted the account. */
function FamilyAnd({ family, details }: { family: Item<'refunds'>['family']; details: string[] }): ReactNode {
  return (
    <>
      {family.name ? <FamilyLink family={family} /> : m.refunds_deleted_family()}
      {SEPARATOR}
      {details.join(SEPARATOR)}
    </>
  );
}

function Lesson({ item }: { item: Item<'disputes' | 'lowRatings'> }): ReactNode {
  return (
    <>
      <FamilyLink family={item.family} />
      {SEPARATOR}
      {m.today_child_with(item)}
      {SEPARATOR}
      <TextLink to={`/meetings/${item.meetingId}`}>{formatDayTime(item.startsAt)}</TextLink>
    </>
  );
}
