import type { Currency, Locale } from '../../../contract/enums.ts';
import { say } from '../../platform/texts/localized.ts';
import { fill, m, type KeyAfter } from '../../platform/texts/messages.ts';
import { sayMoney } from '../../platform/texts/money.ts';
import { cityOf } from '../../platform/zone-names.ts';
import { clockOf, dateAt, wallTimeAt } from '../../platform/zones.ts';
import type { Recipient } from './recipients.ts';
import type { NamedNotice } from './true-notices.ts';

export type Reader = Pick<Recipient, 'locale' | 'language' | 'zoneId'>;
/** A notice's link and its sentences. An empty sentence is left out. */
export type LinkAndSentences = [link: string, ...sentences: string[]];
type Instant = Date | string | null | undefined;

/** The parts of one notice's sentences, as one reader says them. */
export class Phrases {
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
