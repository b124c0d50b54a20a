import type { NoticeKind, NoticeTopic } from '../../../contract/enums.ts';
import type { TemplatePurpose } from '../../../contract/wechat-templates.ts';
import { m, type Message } from '../../platform/texts/messages.ts';

interface ParentKind {
  /** The label of the notice's link in a mail. */
  action: Message;
  /** The switch that governs every route but the inbox. */
  topic: NoticeTopic;
  /** Which of the school's WeChat templates carries the notice. */
  template: TemplatePurpose;
  /** What happened, for the fields in which WeChat takes only Chinese: five characters at most. */
  phrase: string;
  /** The name of the SMS template, for a kind that is urgent enough to have one. Such a kind is also sent first. */
  sms?: string;
}

/** A kind that only mail carries and no switch stops: a teacher's notice, or a warning about the account. */
type MailKind = Pick<ParentKind, 'action'> & Partial<Record<Exclude<keyof ParentKind, 'action'>, undefined>>;

/** A promotion goes only by mail, since WeChat and the SMS providers forbid marketing in a template. */
type PromotionKind = Omit<MailKind, 'topic'> & Pick<ParentKind, 'topic'>;

type RulesOf<Kind> = Kind extends 'PROMOTION' ? PromotionKind : ParentKind;

export const KINDS: { [Kind in NoticeKind]: Kind extends 'TIMETABLE' | 'DEVICE_PAIRED' ? MailKind : RulesOf<Kind> } = {
  REMINDER: { action: m.mail_see_lesson, topic: 'REMINDER', template: 'REMINDER', phrase: '即将上课', sms: 'reminder' },
  COMMENT: { action: m.mail_see_lesson, topic: 'COMMENT', template: 'REPORT', phrase: '老师已点评' },
  HOMEWORK: { action: m.mail_see_homework, topic: 'COMMENT', template: 'REPORT', phrase: '作业已点评' },
  CANCELLATION: {
    action: m.mail_see_schedule,
    topic: 'CHANGE',
    template: 'CHANGE',
    phrase: '课程已取消',
    sms: 'cancellation',
  },
  RESTORED: { action: m.mail_see_schedule, topic: 'CHANGE', template: 'CHANGE', phrase: '恢复上课' },
  HANDOVER: { action: m.mail_see_schedule, topic: 'CHANGE', template: 'CHANGE', phrase: '更换老师' },
  SUBSTITUTE: { action: m.mail_see_lesson, topic: 'CHANGE', template: 'CHANGE', phrase: '老师代课', sms: 'substitute' },
  MOVE: { action: m.mail_see_lesson, topic: 'CHANGE', template: 'CHANGE', phrase: '时间已调整', sms: 'move' },
  BOOKING: { action: m.mail_see_lesson, topic: 'CHANGE', template: 'CHANGE', phrase: '已约课' },
  GROUP_CHANGE: { action: m.mail_see_schedule, topic: 'CHANGE', template: 'CHANGE', phrase: '班级有调整' },
  RECEIPT: { action: m.mail_see_receipt, topic: 'RECEIPT', template: 'PAYMENT', phrase: '课时已到账' },
  REFUND_PAID: { action: m.mail_see_refund, topic: 'RECEIPT', template: 'PAYMENT', phrase: '已退款' },
  REFUND_DECLINED: { action: m.mail_see_refund, topic: 'RECEIPT', template: 'PAYMENT', phrase: '退款未通过' },
  REFUND_PART_PAID: { action: m.mail_see_refund, topic: 'RECEIPT', template: 'PAYMENT', phrase: '已部分退款' },
  REFUND_FAILED: { action: m.mail_see_refund, topic: 'RECEIPT', template: 'PAYMENT', phrase: '退款未到账' },
  ABSENCE: { action: m.mail_see_lesson, topic: 'RECEIPT', template: 'REPORT', phrase: '缺席' },
  CHARGE_WAIVED: { action: m.mail_see_lesson, topic: 'RECEIPT', template: 'REPORT', phrase: '已免扣课时' },
  CHARGE_UPHELD: { action: m.mail_see_lesson, topic: 'RECEIPT', template: 'REPORT', phrase: '维持扣课' },
  CORRECTION: { action: m.mail_see_lesson, topic: 'RECEIPT', template: 'REPORT', phrase: '记录已更正' },
  ADJUSTMENT: { action: m.mail_see_history, topic: 'RECEIPT', template: 'BALANCE', phrase: '余额已调整' },
  PAYMENT_VOIDED: { action: m.mail_see_history, topic: 'RECEIPT', template: 'PAYMENT', phrase: '充值已作废' },
  PAYMENT_REVERSED: { action: m.mail_see_history, topic: 'RECEIPT', template: 'PAYMENT', phrase: '退款或争议' },
  REVERSAL_ENDED: { action: m.mail_see_history, topic: 'RECEIPT', template: 'PAYMENT', phrase: '已处理完毕' },
  COUPON: { action: m.mail_see_coupons, topic: 'RECEIPT', template: 'COUPON', phrase: '优惠券到账' },
  REFERRAL: { action: m.mail_see_coupons, topic: 'RECEIPT', template: 'COUPON', phrase: '奖励已到账' },
  LOW_CREDIT: {
    action: m.mail_add_funds,
    topic: 'LOW_CREDIT',
    template: 'BALANCE',
    phrase: '余额不足',
    sms: 'lowCredit',
  },
  SUSPENSION: {
    action: m.mail_see_courses,
    topic: 'LOW_CREDIT',
    template: 'BALANCE',
    phrase: '课程已暂停',
    sms: 'suspension',
  },
  HOLD: { action: m.mail_see_courses, topic: 'HOLD', template: 'CHANGE', phrase: '时段将释放' },
  HOLD_LAPSED: { action: m.mail_see_courses, topic: 'HOLD', template: 'CHANGE', phrase: '时段已释放' },
  PLACE_OFFERED: {
    action: m.mail_see_place,
    topic: 'HOLD',
    template: 'CHANGE',
    phrase: '候补有空位',
    sms: 'placeOffered',
  },
  WAIT_ENDED: { action: m.mail_see_courses, topic: 'HOLD', template: 'CHANGE', phrase: '候补已结束' },
  DEVICE_PAIRED: { action: m.mail_see_devices },
  CLOCK_CHANGE: { action: m.mail_see_schedule, topic: 'CLOCK_CHANGE', template: 'CHANGE', phrase: '时间已调整' },
  ANNOUNCEMENT: {
    action: m.mail_open_app,
    topic: 'ANNOUNCEMENT',
    template: 'ANNOUNCEMENT',
    phrase: '学校通知',
    sms: 'announcement',
  },
  PROMOTION: { action: m.mail_open_app, topic: 'PROMOTION' },
  TIMETABLE: { action: m.mail_see_schedule },
  TIME_OFF: { action: m.mail_see_schedule, topic: 'CHANGE', template: 'CHANGE', phrase: '停课' },
  REOPENED: { action: m.mail_see_schedule, topic: 'CHANGE', template: 'CHANGE', phrase: '恢复上课' },
};
