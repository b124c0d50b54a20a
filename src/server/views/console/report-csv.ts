import type { Report } from '../../../contract/api.ts';
import type { ConsoleLanguage } from '../../../contract/enums.ts';
import { m, type KeyAfter } from '../../platform/texts/messages.ts';
import { toCsv } from './csv.ts';
import { nameChoice } from './words.ts';

const COLUMNS = ['year', 'month', 'figure', 'of', 'unit', 'value'] as const;

/** One figure a row, ready for a pivot table. Year and month are numbers, since Excel would make `2027-01` a day. */
export function reportAsCsv(report: Report, language: ConsoleLanguage): string {
  const label = (key: KeyAfter<'csv_'>): string => m[`csv_${key}`]({}, { locale: language });
  const word = (value: string): string => nameChoice(value, language);
  const series = [
    ...report.money.flatMap(({ currency, received, paidBack }) => [
      ...received.map(({ method, figures }) => ({ names: [label('received'), word(method), currency], figures })),
      ...paidBack.map(({ kind, figures }) => ({ names: [label('paid_back'), word(kind), currency], figures })),
    ]),
    ...report.taught.map(({ nickname, figures }) => ({
      names: [label('taught'), nickname, label('lessons')],
      figures,
    })),
    { names: [label('owed'), '', label('lessons')], figures: report.owed },
  ];
  const rows = report.months.flatMap((month, index) =>
    series.map(({ names, figures }) => [...month.split('-').map(Number), ...names, figures[index]]),
  );
  return toCsv([COLUMNS.map(label), ...rows]);
}
