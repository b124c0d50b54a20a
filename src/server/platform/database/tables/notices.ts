import type { Generated, JSONColumnType } from 'kysely';
import type {
  CancelReason,
  Channel,
  Currency,
  Language,
  MessageKind,
  NoticeTopic,
  UnreachableCause,
  WechatMiss,
  WechatReach,
} from '../../../../contract/enums.ts';
import type { TemplateField, TemplatePurpose } from '../../../../contract/wechat-templates.ts';
import type { Localized } from '../../texts/localized.ts';

type MoneyEvent =
  | 'PAYMENT_VOIDED'
  | 'GIFT_VOIDED'
  | 'WRONG_AMOUNT'
  | 'PAYMENT_FAILED'
  | 'CLAIM_DECLINED'
  | 'REFUNDED'
  | 'DISPUTED'
  | 'SETTLED'
  | 'DISPUTE_ENDED'
  | 'REFUND_FAILED'
  | 'WAIVER_LIFTED';

/** A group's new terms. Instants are ISO 8601. */
export interface GroupFacts {
  /** A start of each weekly time. */
  times: string[];
  /** The child goes to another group. */
  isMove?: boolean;
  /** With a move: the child's booked lessons in the old group that are withdrawn. */
  withdrawn?: string[];
  /** The child is on the group's waiting list. */
  isAwaited?: boolean;
  /** The credit for a lesson, if that changes. */
  cost?: { from: number; to: number };
  /** The time now follows this zone's clocks, and so will move on the parent's clock. */
  clockChange?: { zoneId: string; from: string; to: string };
  /** The course's name, for a teacher, whose notice has no enrollment to take it from. */
  course?: Localized;
  /** For a teacher: the meetings that stay with their teacher and so are not the new one's. */
  exceptions?: string[];
}

export type WaitEnd = 'LAPSED' | 'GROUP_ENDED' | 'NOT_OFFERED' | 'REMOVED';

/** All that one course of a child gets from a handover. Instants are ISO 8601. */
export interface HandoverFacts {
  times: HandedTimeFacts[];
  /** The starts of the single lessons that are handed over. */
  lessons: string[];
}

/** What a weekly time's new teacher changes. */
export interface HandedTimeFacts {
  /**
   * The new teacher's first and last dates. There is a last only for a trial, or if the later dates are already another
   * teacher's.
   */
  spells: { first: string; last?: string }[];
  /** The credit for a lesson, if that changes. */
  cost?: { from: number; to: number };
  /**
   * The time now follows this zone's clocks, which differ from the old zone's. With no `change`, it will not move on
   * the parent's clock.
   */
  clock?: { zoneId: string; change?: { from: string; to: string } };
  /** The lessons that keep their teacher. */
  staying: string[];
}

/** Facts stored with a notice because the other tables do not keep them. Instants are ISO 8601. */
export interface NoticeFacts {
  /**
   * SUBSTITUTE, HANDOVER and GROUP_CHANGE: who will teach. CLOCK_CHANGE: a teacher who has the time only until a
   * handover.
   */
  teacherId?: string;
  /** HANDOVER */
  handover?: HandoverFacts;
  /** GROUP_CHANGE */
  group?: GroupFacts;
  /** CANCELLATION, TIME_OFF and REOPENED */
  why?: 'TEACHER_AWAY' | 'SCHOOL_CLOSED' | 'SCHOOL' | 'ASKED' | 'ABSENT' | 'UNPAID' | 'COURSE_ENDS';
  /** CANCELLATION: whether it was charged at the time. */
  charged?: boolean;
  /** The money that was paid back, voided or granted as a coupon. */
  amounts?: { cents: number; currency: Currency }[];
  /** The signed change to the balance. */
  credit?: number;
  /** The credit that was frozen or, if negative, thawed. */
  frozen?: number;
  /** ADJUSTMENT and PAYMENT_VOIDED: the reason that staff typed. */
  remark?: string;
  /** PAYMENT_VOIDED, PAYMENT_REVERSED, REVERSAL_ENDED and CORRECTION: what happened. */
  event?: MoneyEvent;
  /** CORRECTION */
  outcome?: 'FINISHED' | CancelReason;
  /** COUPON and REFERRAL */
  coupon?: { name: Localized; expiresAt: string };
  /** REFUND_DECLINED: all of the refund's credit can be used again. */
  isThawed?: boolean;
  /**
   * TIMETABLE, MOVE and CLOCK_CHANGE: the lesson's old start and its new. A booking or a cancellation has only one.
   * TIME_OFF and REOPENED: the start and the end of the time off. SUSPENSION: `to` is the end of the slot hold.
   */
  from?: string;
  to?: string;
  /** TIMETABLE: the lesson that this teacher loses goes on with another teacher. */
  isHandedOver?: boolean;
  /**
   * PLACE_OFFERED and WAIT_ENDED: one start of each weekly time that was waited for. These kinds also have `teacherId`.
   */
  starts?: string[];
  /** WAIT_ENDED */
  waitEnd?: WaitEnd;
  /** DEVICE_PAIRED: the device's name, which outlasts unpairing. */
  device?: string;
  /** CLOCK_CHANGE: the parent's and the teacher's zones. The notice is stale if either changes. */
  zones?: [string, string];
  /** ACCOUNT: the language, since this notice has no family to read it from. */
  language?: Language;
}

export interface NoticeTables {
  notices: {
    id: Generated<string>;
    parentId: string | null;
    teacherId: string | null;
    kind: MessageKind;
    cause: string;
    enrollmentId: string | null;
    subjectId: string | null;
    happensAt: Date | null;
    facts: Generated<NoticeFacts>;
    createdAt: Date;
    readAt: Date | null;
    delivery: 'WAITING' | 'SENDING' | 'SENT' | 'SKIPPED' | 'FAILED' | 'UNCONFIRMED';
    attempts: Generated<number>;
    dueAt: Date | null;
    failure: string | null;
    handledAt: Date | null;
    address: string | null;
    unreachable: UnreachableCause | null;
    channel: Channel | null;
    wechatMiss: WechatMiss | null;
    mailRefused: Generated<boolean>;
    muted: Generated<boolean>;
  };
  wechatTemplates: { purpose: TemplatePurpose; templateId: string; fields: JSONColumnType<TemplateField[]> };
  wechatFollowers: { parentId: string; openid: string; reach: Exclude<WechatReach, 'OFF' | 'UNLINKED'> };
  sandboxWechatMessages: {
    id: string;
    parentId: string;
    purpose: TemplatePurpose;
    lines: JSONColumnType<{ label: string; value: string }[]>;
    link: string;
    sentAt: Date;
  };
  mutedTopics: { parentId: string; topic: NoticeTopic };
  calendarFeeds: { secret: string; parentId: string | null; staffId: string | null };
}
