// What each kind of notice says, and where its link leads.
import type { AnnouncementKind } from '../../../contract/announcements.ts';
import type { NoticeKind } from '../../../contract/enums.ts';
import type { LinkAndSentences, Phrases } from './phrases.ts';
import type { NamedNotice } from './true-notices.ts';
import { wordGroupChange, wordHandover } from './word-new-terms.ts';

/** The kinds that the server words. Staff write the others. */
type WordedKind = Exclude<NoticeKind, AnnouncementKind>;

const lessonLink = ({ subjectId }: NamedNotice): string => `/arrangement/${subjectId}`;

const wordPayment = ({ facts }: NamedNotice, phrases: Phrases): LinkAndSentences => [
  '/recharges',
  phrases.event(),
  phrases.credit(facts.credit),
  facts.frozen ? phrases.say(facts.frozen > 0 ? 'frozen' : 'unfrozen', phrases.lessons(facts.frozen)) : '',
  phrases.quote(facts.remark),
];

export const WORDINGS: Record<WordedKind, (notice: NamedNotice, phrases: Phrases) => LinkAndSentences> = {
  REMINDER: (notice, phrases) => [lessonLink(notice), phrases.say('reminder')],
  COMMENT: (notice, phrases) => [
    `${lessonLink(notice)}?tab=comment`,
    phrases.say('comment', { stars: '★'.repeat(notice.star ?? 0) }),
    phrases.quote(notice.remark),
  ],
  HOMEWORK: (notice, phrases) => [
    `${lessonLink(notice)}?tab=comment`,
    phrases.say(notice.teacher ? 'homework' : 'homeworkBySchool'),
    phrases.quote(notice.answer),
  ],
  CANCELLATION: ({ facts, charged }, phrases) => [
    phrases.scheduleLink(),
    phrases.say('cancelled'),
    phrases.say(facts.why ?? 'SCHOOL'),
    phrases.say((facts.charged ?? charged) ? 'charged' : 'free'),
  ],
  RESTORED: (_notice, phrases) => [phrases.scheduleLink(), phrases.say('restored')],
  HANDOVER: wordHandover,
  SUBSTITUTE: (notice, phrases) => [lessonLink(notice), phrases.say('substitute')],
  MOVE: (notice, phrases) => [lessonLink(notice), phrases.say('moved')],
  BOOKING: (notice, phrases) => [lessonLink(notice), phrases.say('booking')],
  GROUP_CHANGE: wordGroupChange,
  RECEIPT: ({ subjectId, paid, currency, paidCredit, giftCredit, rechargeRemark, claimedAt }, phrases) => [
    // The parent left a direct payment long before it was confirmed. Its result page leads on to where she was going.
    `/${claimedAt ? 'recharged' : 'receipt'}/${subjectId}`,
    paid && currency ? phrases.say('paid', { money: phrases.money(paid, currency) }) : '',
    phrases.credit((paidCredit ?? 0) + (giftCredit ?? 0)),
    phrases.quote(rechargeRemark),
  ],
  REFUND_PAID: (_notice, phrases) => ['/refund', phrases.say('refundPaid')],
  REFUND_PART_PAID: ({ facts }, phrases) => ['/refund', phrases.say('refundPartPaid'), phrases.credit(facts.credit)],
  REFUND_FAILED: ({ facts }, phrases) => ['/refund', phrases.say('refundFailed', phrases.lessons(facts.credit))],
  ABSENCE: (notice, phrases) => [
    lessonLink(notice),
    phrases.say('absent'),
    phrases.credit(notice.facts.credit) || phrases.say('charged'),
  ],
  CHARGE_WAIVED: (notice, phrases) => [lessonLink(notice), phrases.say('waived'), phrases.credit(notice.facts.credit)],
  CHARGE_UPHELD: (notice, phrases) => [lessonLink(notice), phrases.say('upheld')],
  CORRECTION: (notice, phrases) => [
    lessonLink(notice),
    phrases.say('corrected'),
    phrases.say(`now_${notice.facts.outcome ?? 'OTHERS'}`),
    phrases.event(),
    phrases.credit(notice.facts.credit) || phrases.say('balanceKept'),
  ],
  ADJUSTMENT: ({ facts }, phrases) => [
    '/consumes',
    phrases.say('adjusted'),
    phrases.credit(facts.credit),
    phrases.quote(facts.remark),
  ],
  PAYMENT_VOIDED: wordPayment,
  PAYMENT_REVERSED: wordPayment,
  REVERSAL_ENDED: wordPayment,
  COUPON: (_notice, phrases) => ['/coupons', phrases.say('couponGranted'), phrases.coupon()],
  REFERRAL: (_notice, phrases) => ['/coupons', phrases.say('friendPaid'), phrases.coupon()],
  REFUND_DECLINED: ({ declineReason, facts }, phrases) => [
    '/refund',
    phrases.say('refundDeclined'),
    facts.isThawed ? phrases.say('thawed') : '',
    phrases.quote(declineReason),
  ],
  LOW_CREDIT: (_notice, phrases) => ['/recharge', phrases.say('lowCredit')],
  SUSPENSION: (_notice, phrases) => ['/enrollments', phrases.say('suspended')],
  HOLD: (_notice, phrases) => ['/enrollments', phrases.say('hold')],
  HOLD_LAPSED: (_notice, phrases) => ['/enrollments', phrases.say('holdLapsed')],
  PLACE_OFFERED: ({ facts }, phrases) => ['/waitlist', phrases.say('placeOffered', phrases.weeklyTimes(facts.starts))],
  WAIT_ENDED: ({ facts }, phrases) => [
    '/enrollments',
    phrases.say('waitEnded', phrases.weeklyTimes(facts.starts)),
    phrases.say(`wait_${facts.waitEnd ?? 'REMOVED'}`),
  ],
  DEVICE_PAIRED: ({ facts }, phrases) => ['/security', phrases.say('devicePaired', { device: facts.device })],
  CLOCK_CHANGE: ({ facts }, phrases) => [
    phrases.scheduleLink(),
    phrases.say('clockChange', { from: phrases.weeklyTime(facts.from), to: phrases.weeklyTime(facts.to) }),
  ],
  TIMETABLE: ({ facts: { from, to, isHandedOver }, type }, phrases) => [
    '/console/teach',
    // The rest of a group may still come, so one child's absence must not read as a cancelled class.
    isHandedOver
      ? phrases.say('handedOver')
      : phrases.say(to ? (from ? 'rebooked' : 'booked') : type === 'GROUP' ? 'leftGroup' : 'unbooked'),
  ],
  TIME_OFF: ({ facts, parentId }, phrases) => [
    parentId ? phrases.scheduleLink() : '/console/teach',
    phrases.say(facts.why === 'SCHOOL_CLOSED' ? 'closure' : 'absence'),
    parentId ? phrases.say('timesKept') : '',
  ],
  REOPENED: ({ facts, parentId }, phrases) => [
    parentId ? phrases.scheduleLink() : '/console/teach',
    phrases.say(facts.why === 'SCHOOL_CLOSED' ? 'closureOff' : 'absenceOff'),
    phrases.say('bookedAsUsual'),
  ],
};
