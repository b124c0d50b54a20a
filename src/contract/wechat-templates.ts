// WeChat's template messages, as the server and the console both know them.
import { plain } from './typed/characters.ts';

/**
 * What the school needs a template for. WeChat fixes a template's title, so different kinds of news cannot share one.
 */
export const TEMPLATE_PURPOSES = [
  'REMINDER',
  'CHANGE',
  'REPORT',
  'PAYMENT',
  'BALANCE',
  'COUPON',
  'ANNOUNCEMENT',
] as const;
export type TemplatePurpose = (typeof TEMPLATE_PURPOSES)[number];

/** What a template's field can be filled with. FIXED is a text of the owner's. */
export const FIELD_SOURCES = [
  'EVENT',
  'CHILD',
  'COURSE',
  'TEACHER',
  'TIME',
  'AMOUNT',
  'LESSONS',
  'LESSONS_LEFT',
  'DETAILS',
  'REFERENCE',
  'SCHOOL_NAME',
  'FIXED',
] as const;
export type FieldSource = (typeof FIELD_SOURCES)[number];

export const MAX_TEMPLATE_FIELDS = 10;
export const MAX_FIELD_TEXT_LENGTH = 32;
export const FIELD_NAME = /^[A-Za-z][A-Za-z_]{0,30}\d{0,4}$/;

export interface TemplateField {
  /** WeChat's name for the field, such as `thing1`. Its letters are its type. */
  name: string;
  /** What WeChat shows beside the value. */
  label: string;
  source: FieldSource;
  /** The text of a FIXED field. */
  text: string;
}

/** The sources that each of WeChat's types can hold, the likeliest first. */
const SOURCES_BY_TYPE = {
  thing: FIELD_SOURCES,
  short_thing: ['EVENT', 'CHILD', 'TEACHER', 'LESSONS', 'LESSONS_LEFT', 'FIXED'],
  name: ['CHILD', 'TEACHER', 'FIXED'],
  phrase: ['EVENT', 'CHILD', 'TEACHER', 'FIXED'],
  const: ['EVENT', 'FIXED'],
  time: ['TIME'],
  date: ['TIME'],
  amount: ['AMOUNT'],
  number: ['LESSONS', 'LESSONS_LEFT', 'FIXED'],
  character_string: ['REFERENCE', 'LESSONS', 'LESSONS_LEFT', 'FIXED'],
  letter: ['FIXED'],
  symbol: ['FIXED'],
  phone_number: ['FIXED'],
} as const satisfies Record<string, readonly [FieldSource, ...FieldSource[]]>;
export type FieldType = keyof typeof SOURCES_BY_TYPE;

/** The first that matches a label wins, so `课程状态` is an event and `课程时间` a time. */
const LABEL_HINTS: [RegExp, FieldSource][] = [
  [/时间|日期|time|date/i, 'TIME'],
  [/金额|费用|amount/i, 'AMOUNT'],
  [/单号|编号|流水|order/i, 'REFERENCE'],
  [/状态|类型|结果|原因|事项|项目|status/i, 'EVENT'],
  [/老师|教师|讲师|外教|teacher/i, 'TEACHER'],
  [/学员|学生|孩子|姓名|student|child/i, 'CHILD'],
  [/剩余|余额/, 'LESSONS_LEFT'],
  [/课时|数量|次数/, 'LESSONS'],
  [/机构|学校|校区|商户|门店|school/i, 'SCHOOL_NAME'],
  [/课程|班级|科目|course/i, 'COURSE'],
  [/备注|说明|内容|详情|提示|评语|remark/i, 'DETAILS'],
];

/** The fields of older templates, such as `keyword1`, have no type, and are shortened like the type `thing`. */
export function typeOfField(name: string): FieldType {
  const type = name.replace(/\d+$/, '');
  return Object.keys(SOURCES_BY_TYPE).includes(type) ? (type as FieldType) : 'thing';
}

export function sourcesFor(name: string): readonly [FieldSource, ...FieldSource[]] {
  return SOURCES_BY_TYPE[typeOfField(name)];
}

/** Reads a template as WeChat shows it, `课程名称 {{thing1.DATA}}`, and guesses from each label what fills its field. */
export function readTemplateText(pasted: string): TemplateField[] {
  const parts = plain(pasted).split(/\{\{\s*(\w+)\.DATA\s*\}\}/);
  const fields = new Map<string, TemplateField>();
  for (let place = 1; place < parts.length; place += 2) {
    const name = parts[place] ?? '';
    // Copied from WeChat's page, a label may stand on the line above its field.
    const lastLine =
      parts[place - 1]
        ?.trim()
        .split(/\n|\\n/)
        .at(-1) ?? '';
    const label = Array.from(lastLine.replace(/:$/, '').trim()).slice(-MAX_FIELD_TEXT_LENGTH).join('');
    fields.set(name, { name, label, source: guessSource(name, label), text: '' });
  }
  return [...fields.values()];
}

function guessSource(name: string, label: string): FieldSource {
  const possible = sourcesFor(name);
  const hinted = LABEL_HINTS.find(([hint, source]) => hint.test(label || name) && possible.includes(source));
  return hinted?.[1] ?? possible[0];
}
