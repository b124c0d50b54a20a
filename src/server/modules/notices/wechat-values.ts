import { sql } from 'kysely';
import type { Context } from '../../platform/context.ts';
import { say } from '../../platform/texts/localized.ts';
import { sayMoney } from '../../platform/texts/money.ts';
import { clockOf, dateOf, wallTimeAt } from '../../platform/zones.ts';
import { KINDS } from './kinds.ts';
import type { Reader } from './phrases.ts';
import type { NamedNotice } from './true-notices.ts';
import type { MessageValues } from './wechat-fields.ts';
import { wordNotice } from './word-notice.ts';

/** The family's values that a template may ask for, and that a notice does not hold. */
export interface FamilyValues {
  children: string[];
  balance: number;
}

export function readFamilyValues(ctx: Context, parentId: string): Promise<FamilyValues> {
  return ctx.db
    .selectFrom('creditAccounts')
    .select(sql<number>`recharged - consumed`.as('balance'))
    .select(
      sql<string[]>`array(select nickname from students
        where parent_id = ${parentId} and deleted_at is null order by created_at)`.as('children'),
    )
    .where('parentId', '=', parentId)
    .executeTakeFirstOrThrow();
}

/** All that a WeChat template can show of a notice, in the reader's language and zone. */
export function valuesOf(ctx: Context, notice: NamedNotice, reader: Reader, family: FamilyValues): MessageValues {
  const { language, zoneId } = reader;
  const { kind, facts, paid, currency, course } = notice;
  const { title, text } = wordNotice(notice, reader);
  const wallTimes = timesOf(notice).map((instant) => wallTimeAt(instant, zoneId));
  const amounts = facts.amounts ?? (paid !== null && currency ? [{ cents: paid, currency }] : []);
  const credit = kind === 'RECEIPT' ? (notice.paidCredit ?? 0) + (notice.giftCredit ?? 0) : facts.credit;
  return {
    phrase: KINDS[kind].phrase ?? '',
    wallTimes,
    // Currencies are never summed.
    money: amounts.length === 1 ? amounts[0] : undefined,
    texts: {
      EVENT: title,
      CHILD: notice.child ?? family.children.join(language === 'en' ? ', ' : '、'),
      COURSE: course ? say(course, language) : '',
      TEACHER: notice.teacher ?? '',
      TIME: wallTimes.map((wallTime) => `${dateOf(wallTime)} ${clockOf(wallTime)}`)[0] ?? '',
      AMOUNT: amounts.map((amount) => sayMoney(amount.cents, amount.currency, language)).join(' + '),
      LESSONS: credit === undefined ? '' : String(credit / 100),
      LESSONS_LEFT: String(family.balance / 100),
      DETAILS: notice.kind === 'COMMENT' && notice.remark ? notice.remark : (notice.answer ?? text),
      REFERENCE: (notice.subjectId ?? notice.id).replaceAll('-', ''),
      SCHOOL_NAME: say(ctx.settings.name, language),
    },
  };
}

function timesOf({ kind, facts: { from, to }, happensAt, createdAt }: NamedNotice): Date[] {
  const isSpan = kind === 'TIME_OFF' || kind === 'REOPENED';
  return isSpan && from && to ? [new Date(from), new Date(to)] : [happensAt ?? createdAt];
}
