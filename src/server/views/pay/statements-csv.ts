import type { PayStatement, WaitingLesson } from '../../../contract/api.ts';
import type { ConsoleLanguage } from '../../../contract/enums.ts';
import { m, type KeyAfter } from '../../platform/texts/messages.ts';
import { toCsv, type Cell } from '../console/csv.ts';

const COLUMNS = [
  ...(['teacher', 'type', 'time', 'course', 'kind', 'outcome', 'slots'] as const),
  ...(['rate', 'share', 'paidBefore', 'amount', 'currency', 'reason'] as const),
];
type Cells = Partial<Record<(typeof COLUMNS)[number], Cell>>;

/** One line a row and no totals, so that a column can be summed. A waiting lesson has no amount. */
export async function statementsAsCsv(
  statements: AsyncIterable<PayStatement>,
  language: ConsoleLanguage,
): Promise<string> {
  const word = (key: KeyAfter<'pay_csv_'>): string => m[`pay_csv_${key}`]({}, { locale: language });
  const ofLesson = ({ startsAt, course, kind, slots }: Omit<WaitingLesson, 'why'>): Cells => ({
    ...{ course, slots, kind: word(`kind_${kind}`) },
    time: startsAt.slice(0, 16).replace('T', ' '),
  });

  const rows: Cell[][] = [COLUMNS.map(word)];
  for await (const { teacher, currency, lines, waiting } of statements) {
    const add = (cells: Cells): number => rows.push(COLUMNS.map((column) => ({ teacher, ...cells })[column]));
    for (const line of lines) {
      const type = word(`is_${line.type}`);
      if ('reason' in line) add({ ...line, type, currency });
      else add({ ...line, ...ofLesson(line), type, currency, outcome: word(`is_${line.outcome}`) });
    }
    for (const lesson of waiting) add({ ...ofLesson(lesson), type: word(`is_${lesson.why}`) });
  }
  return toCsv(rows);
}
