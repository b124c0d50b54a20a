// Pure: fits a notice's values to a template's fields. WeChat refuses a message if one value breaks its type's rule.
import type { Currency } from '../../../contract/enums.ts';
import {
  typeOfField,
  type FieldSource,
  type FieldType,
  type TemplateField,
  type TemplatePurpose,
} from '../../../contract/wechat-templates.ts';
import { clockOf, dateOf } from '../../platform/zones.ts';

export interface MessageValues {
  /** Each source as plain text, or empty if the notice does not have it. */
  texts: Record<Exclude<FieldSource, 'FIXED'>, string>;
  /** What happened, in at most five Chinese characters. */
  phrase: string;
  /** One wall time, or the two ends of a span. */
  wallTimes: number[];
  money?: { cents: number; currency: Currency };
}

export interface FilledField extends Pick<TemplateField, 'name' | 'label'> {
  /** Null if the notice has nothing true to put there, such as an amount. It then cannot go by this template. */
  value: string | null;
}

export interface FilledMessage {
  /** The notice's id. */
  id: string;
  purpose: TemplatePurpose;
  templateId: string;
  lines: { name: string; label: string; value: string }[];
  link: string;
}

/** WeChat refuses an empty field. */
const NOTHING = '-';
/** "See the details", for a name that a field of Chinese characters cannot hold. */
const SEE_DETAILS = '见详情';

const FITS: Record<FieldType, (text: string, values: MessageValues) => string | null> = {
  thing: (text) => cut(text, 20),
  const: (text) => cut(text, 20),
  short_thing: (text) => cut(text, 5),
  name(text) {
    const letters = text.replace(/[^\p{Script=Han}A-Za-z]/gu, '');
    return letters.slice(0, /\p{Script=Han}/u.test(letters) ? 10 : 20) || SEE_DETAILS;
  },
  phrase: (text) => (/^\p{Script=Han}{1,5}$/u.test(text) ? text : SEE_DETAILS),
  time: (_text, { wallTimes }) => wallTimes.map(sayTime).join('~'),
  date: (_text, { wallTimes }) => wallTimes.map(sayTime).join('~'),
  amount: (_text, { money }) => (money ? sayAmount(money) : null),
  number: (text) => (/^\d+(\.\d+)?$/.test(text) ? text : null),
  character_string: (text) => text.replace(/[^!-~]/g, '').slice(0, 32) || NOTHING,
  letter: (text) => (/^[A-Za-z]{1,32}$/.test(text) ? text : null),
  symbol: (text) => (/^[\p{P}\p{S}]{1,5}$/u.test(text) ? text : null),
  phone_number: (text) => (/^[\d+-]{1,17}$/.test(text) ? text : null),
};

export function fillFields(fields: TemplateField[], values: MessageValues): FilledField[] {
  return fields.map(({ name, label, source, text }) => {
    const type = typeOfField(name);
    const isPhrase = source === 'EVENT' && (type === 'const' || type === 'phrase' || type === 'short_thing');
    const said = source === 'FIXED' ? text : isPhrase ? values.phrase : values.texts[source];
    return { name, label, value: FITS[type](onOneLine(said), values) };
  });
}

/** Control characters are refused. Emoji are left out, since WeChat may count one as several characters. */
function onOneLine(text: string): string {
  return text
    .replace(/[\p{Emoji_Presentation}\p{Default_Ignorable_Code_Point}\u{10000}-\u{10ffff}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

function cut(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).trimEnd()}…` : text || NOTHING;
}

/** Such as `2027年1月12日 19:00`. */
function sayTime(wallTime: number): string {
  const [year, month, day] = dateOf(wallTime).split('-').map(Number);
  return `${year}年${month}月${day}日 ${clockOf(wallTime)}`;
}

/** One symbol and plain digits, with no separator of thousands. */
function sayAmount({ cents, currency }: NonNullable<MessageValues['money']>): string {
  if (currency === 'CNY') return `${(cents / 100).toFixed(2)}元`;
  const format = { style: 'currency', currency, currencyDisplay: 'narrowSymbol', useGrouping: false } as const;
  return new Intl.NumberFormat('en', format).format(cents / 100);
}
