import { stringify } from 'csv-stringify/sync';
import type { Report } from '../../../contract/api.ts';
import type { ConsoleLanguage } from '../../../contract/enums.ts';
import { nameChoice } from './words.ts';

const WORDS = {
  en: {
    header: ['Year', 'Month', 'Figure', 'Of', 'Unit', 'Value'],
    received: 'Money in',
    paidBack: 'Money paid back',
    taught: 'Lessons taught',
    owed: 'Credit owed',
    lessons: 'Lessons',
  },
  'zh-CN': {
    header: ['年', '月', '项目', '明细', '单位', '数值'],
    received: '收款',
    paidBack: '退回款项',
    taught: '已上课数',
    owed: '未消耗课时',
    lessons: '课时',
  },
};

/** One figure a row, ready for a pivot table. Year and month are numbers, since Excel would make `2027-01` a day. */
export function reportAsCsv(report: Report, language: ConsoleLanguage): string {
  const words = WORDS[language];
  const word = (value: string): string => nameChoice(value, language);
  const series = [
    ...report.money.flatMap(({ currency, received, paidBack }) => [
      ...received.map(({ method, figures }) => ({ names: [words.received, word(method), currency], figures })),
      ...paidBack.map(({ kind, figures }) => ({ names: [words.paidBack, word(kind), currency], figures })),
    ]),
    ...report.taught.map(({ nickname, figures }) => ({
      names: [words.taught, asText(nickname), words.lessons],
      figures,
    })),
    { names: [words.owed, '', words.lessons], figures: report.owed },
  ];
  const rows = report.months.flatMap((month, index) =>
    series.map(({ names, figures }) => [...month.split('-').map(Number), ...names, figures[index]]),
  );
  return stringify([words.header, ...rows], { bom: true, record_delimiter: 'windows' });
}

/**
 * Excel reads `007` as 7, `1-2` as a date and `=A1` as a formula, quoted or not, and shows a leading apostrophe. Only a
 * string constant, `="007"`, comes out as it went in, so all but plain words are written as one.
 */
function asText(text: string): string {
  const isPlain = /^\p{L}[\p{L}\p{M} .'’-]*$/u.test(text) && !/^(true|false)$/i.test(text);
  return isPlain ? text : `="${text.replaceAll('"', '""')}"`;
}
