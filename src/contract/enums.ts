export const LOCALES = ['en', 'en-US', 'zh-CN', 'zh-TW'] as const;
export type Locale = (typeof LOCALES)[number];

/** The languages that texts are written in. `en-US` shares `en`. */
export const LANGUAGES = ['en', 'zh-CN', 'zh-TW'] as const;
export type Language = (typeof LANGUAGES)[number];

export const WEEKDAYS = ['MONDAY', 'TUESDAY', 'WEDNESDAY', 'THURSDAY', 'FRIDAY', 'SATURDAY', 'SUNDAY'] as const;
export type Weekday = (typeof WEEKDAYS)[number];

export const GENDERS = ['UNKNOWN', 'BOY', 'GIRL'] as const;
export type Gender = (typeof GENDERS)[number];

export const SUBJECTS = ['ENGLISH', 'MATH'] as const;
export type Subject = (typeof SUBJECTS)[number];

export const COURSE_TYPES = ['VIP', 'GROUP'] as const;
export type CourseType = (typeof COURSE_TYPES)[number];

export const ENROLLMENT_STATUSES = ['CREATED', 'STARTED', 'SUSPENDED', 'FINISHED', 'CANCELED'] as const;
export type EnrollmentStatus = (typeof ENROLLMENT_STATUSES)[number];

export const SUSPEND_REASONS = ['LEAVE', 'INSUFFICIENT'] as const;
export type SuspendReason = (typeof SUSPEND_REASONS)[number];

export const TEACHER_LEVELS = ['BRONZE', 'SILVER', 'GOLD', 'PLATINUM'] as const;
export type TeacherLevel = (typeof TEACHER_LEVELS)[number];

export const COUNTRIES = ['US', 'UK', 'CANADA'] as const;
export type Country = (typeof COUNTRIES)[number];

export const ACCENTS = ['AMERICAN', 'BRITISH'] as const;
export type Accent = (typeof ACCENTS)[number];

export const SLOT_STATUSES = ['FREE', 'AVAILABLE', 'BOOKED'] as const;
export type SlotStatus = (typeof SLOT_STATUSES)[number];

export const ARRANGEMENT_STATUSES = ['BOOKED', 'FINISHED', 'CANCELED'] as const;
export type ArrangementStatus = (typeof ARRANGEMENT_STATUSES)[number];

export const CANCEL_REASONS = ['LEAVE_STUDENT', 'LEAVE_TEACHER', 'ABSENT_STUDENT', 'ABSENT_TEACHER', 'OTHERS'] as const;
export type CancelReason = (typeof CANCEL_REASONS)[number];

export const SKIP_REASONS = [
  'TEACHER_AWAY',
  'SCHOOL_CLOSED',
  'FAMILY_LEAVE',
  'TEACHER_BUSY',
  'CHILD_BUSY',
  'GROUP_FULL',
  'UNPAID',
] as const;
export type SkipReason = (typeof SKIP_REASONS)[number];

/** Why a booked lesson leaves the schedule. ASKED is the change itself, such as a suspension. */
export const WITHDRAWAL_REASONS = [
  'ASKED',
  'UNPAID',
  'COURSE_ENDS',
  'FAMILY_LEAVE',
  'TEACHER_AWAY',
  'SCHOOL_CLOSED',
  'SCHOOL',
] as const;
export type WithdrawalReason = (typeof WITHDRAWAL_REASONS)[number];

/** Why a tap on a slot would be refused. Each is also that refusal's code. */
export const SLOT_OBSTACLES = [
  'WRONG_ENROLLMENT_STATUS',
  'TRIAL_ALREADY_BOOKED',
  'TEACHER_UNAVAILABLE',
  'SLOT_NOT_OFFERED',
  'SLOT_TAKEN',
  'SLOT_OVERLAPS',
  'TOO_MANY_SLOTS',
  'ALREADY_IN_GROUP',
  'GROUP_ENDED',
  'GROUP_FULL',
] as const;
export type SlotObstacle = (typeof SLOT_OBSTACLES)[number];

export const RECHARGE_STATUSES = ['CREATED', 'COMPLETED', 'VOIDED'] as const;
export type RechargeStatus = (typeof RECHARGE_STATUSES)[number];

export const RECHARGE_TYPES = ['USER', 'SYSTEM', 'STAFF'] as const;
export type RechargeType = (typeof RECHARGE_TYPES)[number];

/** Why staff should look at a recharge. */
export const RECHARGE_FLAGS = [
  'PAID_AFTER_VOID',
  'WRONG_AMOUNT',
  'UNKNOWN_TO_PROVIDER',
  'REFUNDED',
  'DISPUTED',
  'REFUND_FAILED',
  'INQUIRY',
  'DISPUTE_WON',
] as const;
export type RechargeFlag = (typeof RECHARGE_FLAGS)[number];

/** A dispute only moves forward through these. An inquiry is a bank's question, and takes no money. */
export const DISPUTE_STAGES = ['INQUIRY', 'INQUIRY_CLOSED', 'OPEN', 'LOST', 'WON'] as const;
export type DisputeStage = (typeof DISPUTE_STAGES)[number];

export const CREDIT_ENTRY_KINDS = ['PAID', 'GIFT', 'LESSON', 'ADJUSTMENT', 'REFUND'] as const;
export type CreditEntryKind = (typeof CREDIT_ENTRY_KINDS)[number];

export const PAYMENT_METHODS = ['CARD', 'ALIPAY', 'WECHAT_PAY', 'CASH', 'OTHERS'] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

/** Who takes a checkout's money. DIRECT is a transfer to the school's own account, and SANDBOX is the demo's. */
export const PAYMENT_PROVIDERS = ['STRIPE', 'WECHAT_PAY', 'ALIPAY', 'DIRECT', 'SANDBOX'] as const;
export type PaymentProvider = (typeof PAYMENT_PROVIDERS)[number];

/** How WeChat Pay takes an order: inside WeChat, from another phone browser, or by a QR code. */
export const WECHAT_PAY_FORMS = ['JSAPI', 'H5', 'NATIVE'] as const;
export type WeChatPayForm = (typeof WECHAT_PAY_FORMS)[number];

/** Each has two decimals, since money is kept in hundredths. */
export const CURRENCIES = ['USD', 'CNY', 'HKD', 'SGD', 'CAD', 'AUD', 'GBP', 'EUR'] as const;
export type Currency = (typeof CURRENCIES)[number];

export const REFUND_STATUSES = ['ASKED', 'APPROVED', 'PAID', 'DECLINED', 'WITHDRAWN'] as const;
export type RefundStatus = (typeof REFUND_STATUSES)[number];

export const REFUND_PART_STATUSES = ['FROZEN', 'SENDING', 'FAILED', 'PAID', 'RELEASED'] as const;
export type RefundPartStatus = (typeof REFUND_PART_STATUSES)[number];

/** Why an account cannot be deleted now. Each is also a refusal's code. */
export const DELETION_OBSTACLES = [
  'DELETE_CREDIT_REFUNDABLE',
  'DELETE_LESSON_NEAR',
  'DELETE_CHARGE_DISPUTED',
  'DELETE_PAYMENT_OPEN',
  'DELETE_REFUND_OPEN',
] as const;
export type DeletionObstacle = (typeof DELETION_OBSTACLES)[number];

export const CARD_TYPES = ['GIVING', 'DISCOUNT'] as const;
export type CardType = (typeof CARD_TYPES)[number];

export const CARD_UNITS = ['MONTH', 'QUARTER', 'HALF_YEAR', 'YEAR'] as const;
export type CardUnit = (typeof CARD_UNITS)[number];

export const COUPON_STATUSES = ['ACQUIRED', 'USED', 'EXPIRED'] as const;
export type CouponStatus = (typeof COUPON_STATUSES)[number];

export const RECOMMENDATION_STATUSES = ['SIGNUP', 'RECHARGE'] as const;
export type RecommendationStatus = (typeof RECOMMENDATION_STATUSES)[number];

export const STAFF_ROLES = ['OWNER', 'ADVISOR', 'TEACHER'] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];

export const CONSOLE_LANGUAGES = ['en', 'zh-CN'] as const;
export type ConsoleLanguage = (typeof CONSOLE_LANGUAGES)[number];

/** What a parent can switch off WeChat messages, mail and SMS about. */
export const NOTICE_TOPICS = [
  'REMINDER',
  'COMMENT',
  'CHANGE',
  'RECEIPT',
  'LOW_CREDIT',
  'HOLD',
  'CLOCK_CHANGE',
  'ANNOUNCEMENT',
  'PROMOTION',
] as const;
export type NoticeTopic = (typeof NOTICE_TOPICS)[number];

/** TIMETABLE is a teacher's. TIME_OFF, REOPENED, HANDOVER and GROUP_CHANGE go to both, and the rest are a parent's. */
export const NOTICE_KINDS = [
  'REMINDER',
  'COMMENT',
  'HOMEWORK',
  'CANCELLATION',
  'RESTORED',
  'HANDOVER',
  'SUBSTITUTE',
  'MOVE',
  'BOOKING',
  'GROUP_CHANGE',
  'RECEIPT',
  'REFUND_PAID',
  'REFUND_DECLINED',
  'REFUND_PART_PAID',
  'REFUND_FAILED',
  'ABSENCE',
  'CHARGE_WAIVED',
  'CHARGE_UPHELD',
  'CORRECTION',
  'ADJUSTMENT',
  'PAYMENT_VOIDED',
  'PAYMENT_REVERSED',
  'REVERSAL_ENDED',
  'COUPON',
  'REFERRAL',
  'LOW_CREDIT',
  'SUSPENSION',
  'HOLD',
  'HOLD_LAPSED',
  'PLACE_OFFERED',
  'WAIT_ENDED',
  'DEVICE_PAIRED',
  'CLOCK_CHANGE',
  'ANNOUNCEMENT',
  'PROMOTION',
  'TIMETABLE',
  'TIME_OFF',
  'REOPENED',
] as const;
export type NoticeKind = (typeof NOTICE_KINDS)[number];

/**
 * What the outbox holds. Beside the notices, ACCOUNT is the alert to an address that was replaced, and UNREACHABLE
 * stands for a family to which nothing can be sent. Neither is in an inbox.
 */
export const MESSAGE_KINDS = [...NOTICE_KINDS, 'ACCOUNT', 'UNREACHABLE'] as const;
export type MessageKind = (typeof MESSAGE_KINDS)[number];

/** REFUSED is a provider's final refusal. NO_SMS is a family with only a number, which the school cannot text. */
export const UNREACHABLE_CAUSES = ['REFUSED', 'NO_SMS'] as const;
export type UnreachableCause = (typeof UNREACHABLE_CAUSES)[number];

/** Where a teacher holds lessons: at the teacher's own link, or in the room under /learn. */
export const CLASSROOM_KINDS = ['LINK', 'BUILT_IN'] as const;
export type ClassroomKind = (typeof CLASSROOM_KINDS)[number];

/** The routes out of the app, in the order that a notice tries them. */
export const CHANNELS = ['WECHAT', 'MAIL', 'SMS'] as const;
export type Channel = (typeof CHANNELS)[number];

/**
 * Why WeChat did not carry a notice to a linked parent. NO_TEMPLATE also covers a template that the notice cannot fill.
 */
export const WECHAT_MISSES = ['NOT_FOLLOWING', 'REFUSING', 'NO_TEMPLATE', 'TEMPLATE_REFUSED', 'UNAVAILABLE'] as const;
export type WechatMiss = (typeof WECHAT_MISSES)[number];

/** Whether the school's WeChat account can write to a parent. OFF is a school that sends no WeChat messages. */
export const WECHAT_REACHES = ['OFF', 'UNLINKED', 'NOT_FOLLOWING', 'REFUSING', 'FOLLOWING'] as const;
export type WechatReach = (typeof WECHAT_REACHES)[number];

/** What became of a notice outside the inbox. */
export const NOTICE_STATES = ['WAITING', 'SENT', 'FAILED', 'SWITCHED_OFF', 'INBOX_ONLY', 'UNCONFIRMED'] as const;
