import { isAnnouncement, type AnnouncementKind } from '../../../contract/announcements.ts';
import type { Currency, Locale, NoticeKind } from '../../../contract/enums.ts';
import { WEEK } from '../../platform/clock.ts';
import { groupBy } from '../../platform/group-by.ts';
import { say } from '../../platform/texts/localized.ts';
import { fill, m, type KeyAfter } from '../../platform/texts/messages.ts';
import { sayMoney } from '../../platform/texts/money.ts';
import { cityOf } from '../../platform/zone-names.ts';
import { clockOf, dateAt, dateOf, wallTimeAt } from '../../platform/zones.ts';
import { wordAnnouncement } from './announcement-words.ts';
import type { Recipient } from './recipients.ts';
import type { NamedNotice } from './true-notices.ts';

export interface Words {
  title: string;
  text: string;
  /** A path of the app or the console. */
  link: string;
}

export type Reader = Pick<Recipient, 'locale' | 'language' | 'zoneId'>;
type Instant = Date | string | null | undefined;
/** The kinds that the server words. Staff write the others. */
type WordedKind = Exclude<NoticeKind, AnnouncementKind>;

/** Words a notice in the reader's current language and zone, which may have changed since it was stored. */
export function wordNotice(notice: NamedNotice, reader: Reader): Words {
  if (isAnnouncement(notice.kind)) return { ...wordSubject(notice, reader), link: '/notices' };
  const options = { locale: reader.language };
  const [link, ...sentences] = WORDINGS[notice.kind](notice, new Phrases(notice, reader));
  return {
    title: m[`title_${notice.kind}`]({}, options),
    text: sentences.filter(Boolean).reduce((first, second) => m.phrase_two_sentences({ first, second }, options)),
    link,
  };
}

/** For a notice that is no longer true, whose sentences may need a record that has gone: `Lily · Stories · Tue 12 Jan, 19:00`. */
export function wordSubject(notice: NamedNotice, reader: Reader): Omit<Words, 'link'> {
  const { kind, child, course, happensAt, wording } = notice;
  if (wording) return wordAnnouncement(wording, reader.language);
  const parts = [child, course && say(course, reader.language), happensAt && new Phrases(notice, reader).say('when')];
  return { title: m[`title_${kind}`]({}, { locale: reader.language }), text: parts.filter(Boolean).join(' · ') };
}

/** For an SMS provider that fills a template: `2027-01-12 19:00` is a form that its rules accept. */
export function templateValues(notice: NamedNotice, { language, zoneId }: Reader): Record<string, string> {
  const { child, happensAt, wording } = notice;
  if (wording) return { title: wordAnnouncement(wording, language).title };
  const wallTime = happensAt && wallTimeAt(happensAt, zoneId);
  return { child: child ?? '', time: wallTime ? `${dateOf(wallTime)} ${clockOf(wallTime)}` : '' };
}

const lesson = ({ subjectId }: NamedNotice): string => `/arrangement/${subjectId}`;

const ofPayment = ({ facts }: NamedNotice, phrases: Phrases): [string, ...string[]] => [
  '/recharges',
  phrases.event(),
  phrases.credit(facts.credit),
  facts.frozen ? phrases.say(facts.frozen > 0 ? 'frozen' : 'unfrozen', phrases.lessons(facts.frozen)) : '',
  phrases.quote(facts.remark),
];

function ofGroup({ facts, teacherId }: NamedNotice, phrases: Phrases): [string, ...string[]] {
  const { times = [], isMove, isAwaited, cost, clockChange, withdrawn = [], exceptions = [] } = facts.group ?? {};
  const weekly = { times: phrases.list(times.map((start) => phrases.weeklyTime(start))) };
  if (teacherId) {
    const isHers = teacherId === facts.teacherId;
    const dates = phrases.list(exceptions.map((start) => phrases.day(start)));
    return [
      '/console/teach',
      phrases.say(isHers ? 'groupYours' : 'groupNotYours', weekly),
      dates && phrases.say(isHers ? 'groupOthers' : 'groupStill', { dates }),
    ];
  }
  const newCost = cost
    ? phrases.say('groupCost', { ...phrases.lessons(cost.to), old: phrases.lessons(cost.from).lessons })
    : '';
  if (isAwaited) return ['/waitlist', phrases.say('groupAwaited', weekly), newCost];

  const dates = phrases.list(withdrawn.map((start) => phrases.day(start)));
  return [
    phrases.scheduleLink(),
    phrases.say(isMove ? 'groupMoved' : 'groupChanged', weekly),
    dates && phrases.say('groupWithdrawn', { dates }),
    newCost,
    newCost && phrases.say(isMove ? 'groupCostPassedOn' : 'groupCostKept'),
    clockChange
      ? phrases.say('groupClock', {
          city: phrases.city(clockChange.zoneId),
          day: phrases.day(clockChange.to),
          from: phrases.weeklyTime(clockChange.from),
          to: phrases.weeklyTime(clockChange.to),
        })
      : '',
  ];
}

function ofHandover({ facts, teacherId }: NamedNotice, phrases: Phrases): [string, ...string[]] {
  const { times = [], lessons = [] } = facts.handover ?? {};
  const spells = times.flatMap((time) => time.spells).sort((one, other) => one.first.localeCompare(other.first));
  const weekly = spells.filter(({ first, last }) => first !== last);
  const singles = [...lessons, ...spells.flatMap(({ first, last }) => (first === last ? first : []))].sort();

  // The lasting times that begin within a week share a sentence.
  const opening = Date.parse(weekly[0]?.first ?? '');
  const shared = groupBy(weekly, ({ first, last }) => (last || Date.parse(first) >= opening + WEEK ? first : ''));
  const forTeacher = teacherId === facts.teacherId ? 'handoverYours' : 'handoverNotYours';
  const news = [...shared.values()].map((same) =>
    phrases.say(teacherId ? forTeacher : 'handover', {
      since: phrases.say(same[0]?.last ? 'handoverBetween' : 'handoverSince', {
        day: phrases.day(same[0]?.first),
        last: phrases.day(same[0]?.last),
      }),
      time: phrases.list(same.map(({ first }) => phrases.weeklyTime(first))),
    }),
  );
  const when = phrases.list(singles.map((start) => phrases.dayAndTime(start)));
  const single = when && phrases.say(weekly.length > 0 ? 'handoverAlso' : 'handoverDates', { when });
  const staying = times.flatMap((time) => time.staying).sort();
  const dates = phrases.list(staying.map((start) => phrases.day(start)));
  const exceptions = dates && phrases.say('handoverStaying', { dates });
  if (teacherId) return ['/console/teach', ...news, single, exceptions];

  const cost = times[0]?.cost;
  const clockNews = times.map(({ clock }) =>
    clock
      ? phrases.say(clock.change ? 'groupClock' : 'handoverClockStays', {
          city: phrases.city(clock.zoneId),
          day: phrases.day(clock.change?.to),
          from: phrases.weeklyTime(clock.change?.from),
          to: phrases.weeklyTime(clock.change?.to),
        })
      : '',
  );
  return [
    phrases.scheduleLink(),
    ...news,
    single,
    weekly.length > 0 ? phrases.say('handoverKept') : '',
    exceptions,
    cost ? phrases.say('handoverCost', { ...phrases.lessons(cost.to), old: phrases.lessons(cost.from).lessons }) : '',
    ...new Set(clockNews),
  ];
}

const WORDINGS: Record<WordedKind, (notice: NamedNotice, phrases: Phrases) => [link: string, ...sentences: string[]]> =
  {
    REMINDER: (notice, phrases) => [lesson(notice), phrases.say('reminder')],
    COMMENT: (notice, phrases) => [
      `${lesson(notice)}?tab=comment`,
      phrases.say('comment', { stars: '★'.repeat(notice.star ?? 0) }),
      phrases.quote(notice.remark),
    ],
    HOMEWORK: (notice, phrases) => [
      `${lesson(notice)}?tab=comment`,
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
    HANDOVER: ofHandover,
    SUBSTITUTE: (notice, phrases) => [lesson(notice), phrases.say('substitute')],
    MOVE: (notice, phrases) => [lesson(notice), phrases.say('moved')],
    BOOKING: (notice, phrases) => [lesson(notice), phrases.say('booking')],
    GROUP_CHANGE: ofGroup,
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
      lesson(notice),
      phrases.say('absent'),
      phrases.credit(notice.facts.credit) || phrases.say('charged'),
    ],
    CHARGE_WAIVED: (notice, phrases) => [lesson(notice), phrases.say('waived'), phrases.credit(notice.facts.credit)],
    CHARGE_UPHELD: (notice, phrases) => [lesson(notice), phrases.say('upheld')],
    CORRECTION: (notice, phrases) => [
      lesson(notice),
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
    PAYMENT_VOIDED: ofPayment,
    PAYMENT_REVERSED: ofPayment,
    REVERSAL_ENDED: ofPayment,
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
    PLACE_OFFERED: ({ facts }, phrases) => [
      '/waitlist',
      phrases.say('placeOffered', phrases.weeklyTimes(facts.starts)),
    ],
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

/** The parts of one notice's sentences, as one reader says them. */
class Phrases {
  readonly #notice: NamedNotice;
  readonly #reader: Reader;

  constructor(notice: NamedNotice, reader: Reader) {
    this.#notice = notice;
    this.#reader = reader;
  }

  say(sentence: KeyAfter<'sentence_'>, values: Record<string, unknown> = {}): string {
    const { child, teacher, happensAt, facts } = this.#notice;
    const course = this.#notice.course ?? facts.group?.course;
    const { language } = this.#reader;
    return fill(m[`sentence_${sentence}`], language, {
      child,
      teacher,
      course: course && say(course, language),
      day: this.day(happensAt),
      when: this.dayAndTime(happensAt),
      from: this.dayAndTime(facts.from),
      to: this.dayAndTime(facts.to),
      money: facts.amounts?.map(({ cents, currency }) => this.money(cents, currency)).join(' + '),
      ...values,
    });
  }

  /** What became of a payment or a waiver. */
  event(): string {
    const { facts, boughtAt } = this.#notice;
    return facts.event ? this.say(`event_${facts.event}`, { bought: this.#date(boughtAt) }) : '';
  }

  /** A signed change to the balance, or nothing if there is none. */
  credit(change = 0): string {
    return change === 0 ? '' : this.say(change > 0 ? 'added' : 'taken', this.lessons(change));
  }

  lessons(credit = 0): { lessons: string } {
    return { lessons: this.say('lessons', { count: Math.abs(credit) / 100 }) };
  }

  coupon(): string {
    const { coupon } = this.#notice.facts;
    if (!coupon) return '';
    return this.say('coupon', { name: say(coupon.name, this.#reader.language), until: this.#date(coupon.expiresAt) });
  }

  quote(words: string | null | undefined): string {
    return words ? this.say('quote', { words }) : '';
  }

  money(cents: number, currency: Currency): string {
    return sayMoney(cents, currency, this.#reader.language);
  }

  list(items: string[]): string {
    return new Intl.ListFormat(this.#reader.language).format(items);
  }

  city(zoneId: string): string {
    return cityOf(zoneId, this.#reader.language);
  }

  /** Such as `Tue 12 Jan`. */
  day(instant: Instant): string {
    return this.#format(instant, ({ day }) => day);
  }

  /** Such as `Mon 19:00`. */
  weeklyTime(instant: Instant): string {
    return this.#format(instant, ({ weekday, clock }) => `${weekday} ${clock}`);
  }

  weeklyTimes(starts: string[] = []): { times: string } {
    return { times: starts.map((start) => this.weeklyTime(start)).join(this.#reader.language === 'en' ? ', ' : '、') };
  }

  scheduleLink(): string {
    const { happensAt } = this.#notice;
    return happensAt ? `/schedule?date=${dateAt(happensAt, this.#reader.zoneId)}` : '/schedule';
  }

  /** Such as `12 Jan 2027`. */
  #date(instant: Instant): string {
    const { locale, zoneId } = this.#reader;
    return instant ? FORMATS[locale].fullDate.format(wallTimeAt(new Date(instant), zoneId)) : '';
  }

  /** Such as `Tue 12 Jan, 19:00`. */
  dayAndTime(instant: Instant): string {
    return this.#format(instant, (parts) => m.phrase_day_and_time(parts, { locale: this.#reader.language }));
  }

  /** Formats the wall time, so that the runtime's own zone rules play no part. */
  #format(instant: Instant, join: (parts: Record<'weekday' | 'day' | 'clock', string>) => string): string {
    if (!instant) return '';
    const { locale, language, zoneId } = this.#reader;
    const wallTime = wallTimeAt(new Date(instant), zoneId);
    const [weekday, date] = [FORMATS[locale].weekday.format(wallTime), FORMATS[locale].date.format(wallTime)];
    const day = m.phrase_day({ weekday, date }, { locale: language });
    return join({ weekday, day, clock: clockOf(wallTime) });
  }
}

type Formats = Record<'weekday' | 'date' | 'fullDate', Intl.DateTimeFormat>;

const FORMATS: Record<Locale, Formats> = {
  // Plain `en` would put the month first, which only `en-US` readers expect.
  en: formatsOf('en-GB'),
  'en-US': formatsOf('en-US'),
  'zh-CN': formatsOf('zh-CN'),
  'zh-TW': formatsOf('zh-TW'),
};

function formatsOf(locale: string): Formats {
  return {
    weekday: new Intl.DateTimeFormat(locale, { weekday: 'short', timeZone: 'UTC' }),
    date: new Intl.DateTimeFormat(locale, { day: 'numeric', month: 'short', timeZone: 'UTC' }),
    fullDate: new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeZone: 'UTC' }),
  };
}
